@tool
class_name FlipbakeMarker2D
extends Marker2D
## A [Marker2D] that follows a point on the frame that its parent shows.
##
## Make it a child of a [FlipbakeSprite2D]. Its x axis lies along the point's angle, and it is
## mirrored with the character, so that what it holds stays the right way up. It has moved by the
## time the sprite emits [signal FlipbakeSprite2D.marker].

const _DropDown := preload("drop_down.gd")
const _ParentSprite := preload("parent_sprite.gd")

## The name of the point to follow.
@export var point: StringName:
	set(value):
		point = _DropDown.name_of(value, _get_point_names())
		_refresh_point()
## Whether it is [member CanvasItem.visible] only on frames that have the point. Either way, it
## stays where it was on the others.
@export var hide_without_point := true:
	set(value):
		if hide_without_point and not value and is_inside_tree():
			show()
		hide_without_point = value
		_move_to_point()
		notify_property_list_changed()

var _sprite: FlipbakeSprite2D:
	get:
		return _ParentSprite.of(self)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_ParentSprite.set_following(self, true, _move_to_point, _refresh_point)
			_refresh_point()
		NOTIFICATION_EXIT_TREE:
			_ParentSprite.set_following(self, false, _move_to_point, _refresh_point)


func _validate_property(property: Dictionary) -> void:
	var is_followed: bool = property.name in ["position", "rotation", "scale", "skew"]
	if is_followed or (property.name == "visible" and hide_without_point):
		property.usage = PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_READ_ONLY
	elif property.name == "point":
		_DropDown.offer(property, _get_point_names())


func _get_configuration_warnings() -> PackedStringArray:
	if not _sprite:
		return [_ParentSprite.get_warning(self)]
	if point.is_empty():
		return ["Choose a Point to follow."]
	if _sprite.player and not _get_point_names().has(point):
		return ['The set has no point "%s".' % point]
	return []


## Whether the frame on show has the point.
func has_point() -> bool:
	return _find_point() != null


func _find_point() -> FlipbakePoint:
	var player := _sprite.player if _sprite else null
	return player.point(point) if player and player.visible else null


func _get_point_names() -> PackedStringArray:
	return _sprite.sprite_set.point_names if _sprite and _sprite.player else PackedStringArray()


func _refresh_point() -> void:
	_move_to_point()
	notify_property_list_changed()
	update_configuration_warnings()


func _move_to_point() -> void:
	if not _sprite:
		return
	var found := _find_point()
	if hide_without_point:
		visible = found != null
	if not found:
		return
	var body := _sprite.player.placement()
	position = found.position
	rotation_degrees = found.angle_degrees
	scale = Vector2(1.0, 1.0 if body.flip_x == body.flip_y else -1.0)
	# The drawing jumps from frame to frame, so what it holds must not glide.
	reset_physics_interpolation()
