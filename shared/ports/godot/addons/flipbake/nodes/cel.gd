@tool
extends RefCounted
## One layer of a frame, ready to draw.

var _texture: Texture2D
var _rect: Rect2
var _region: Rect2
var _turn: Transform2D
var _is_turned: bool


func _init(layer: FlipbakeLayer, snaps: bool) -> void:
	_texture = layer.texture
	_region = layer.region
	_rect = layer.rect
	# A pivot may lie between pixels. Godot's own sprites round their offsets likewise.
	if snaps:
		_rect.position = (_rect.position + Vector2(0.5, 0.5)).floor()
	# A negative size mirrors in place, normals included.
	_rect.size *= Vector2(-1.0 if layer.flip_x else 1.0, -1.0 if layer.flip_y else 1.0)
	_turn = turn_of(layer)
	_is_turned = layer.angle_degrees != 0.0


static func turn_of(layer: FlipbakeLayer) -> Transform2D:
	var turn := Transform2D(deg_to_rad(layer.angle_degrees), layer.origin)
	return turn.translated_local(-layer.origin)


func draw(item: RID) -> void:
	if _is_turned:
		RenderingServer.canvas_item_add_set_transform(item, _turn)
	_texture.draw_rect_region(item, _rect, _region)
	if _is_turned:
		RenderingServer.canvas_item_add_set_transform(item, Transform2D.IDENTITY)
