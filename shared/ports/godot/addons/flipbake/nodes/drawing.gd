@tool
extends RefCounted
## Draws a player's layers.


## Call it while [param item] is drawing.
static func draw(item: CanvasItem, layers: Array[FlipbakeLayer]) -> void:
	# A pivot may lie between pixels. Godot's own sprites round their offsets likewise.
	var snaps := item.get_viewport().snap_2d_transforms_to_pixel
	for layer: FlipbakeLayer in layers:
		if not (layer.texture and layer.rect.has_area()):
			continue
		var rect := layer.rect
		if snaps:
			rect.position = (rect.position + Vector2(0.5, 0.5)).floor()
		# A negative size mirrors in place, normals included.
		rect.size *= Vector2(-1.0 if layer.flip_x else 1.0, -1.0 if layer.flip_y else 1.0)
		if layer.angle_degrees == 0.0:
			item.draw_texture_rect_region(layer.texture, rect, layer.region)
		else:
			item.draw_set_transform_matrix(_turn_of(layer))
			item.draw_texture_rect_region(layer.texture, rect, layer.region)
			item.draw_set_transform_matrix(Transform2D.IDENTITY)


static func bounds(layers: Array[FlipbakeLayer]) -> Rect2:
	var all := Rect2()
	for layer: FlipbakeLayer in layers:
		if layer.rect.has_area():
			var rect := _turn_of(layer) * layer.rect
			all = all.merge(rect) if all.has_area() else rect
	return all


static func _turn_of(layer: FlipbakeLayer) -> Transform2D:
	var turn := Transform2D(deg_to_rad(layer.angle_degrees), layer.origin)
	return turn.translated_local(-layer.origin)
