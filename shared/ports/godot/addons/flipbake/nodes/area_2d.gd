@tool
class_name FlipbakeArea2D
extends Area2D
## An [Area2D] whose shapes are the boxes of one name on the frame that its parent shows.
##
## Make it a child of a [FlipbakeSprite2D]. It needs no [CollisionShape2D].
## [codeblock]
## func _on_hit_area_entered(area: Area2D) -> void:
##     area.owner.health -= $Hero/Hit.values.damage
## [/codeblock]
## The shapes change just before each physics step, so it is safe to change the animation in any
## handler. Godot reports a step's overlaps at the start of the next physics frame, and
## [member boxes] still holds what that step tested.

const _DropDown := preload("drop_down.gd")
const _ParentSprite := preload("parent_sprite.gd")

## The name of the boxes to follow.
@export var box: StringName:
	set(value):
		box = _DropDown.name_of(value, _get_box_names())
		_refresh_box()
## While [code]true[/code], it has no boxes. Unlike [member Area2D.monitoring], it can be set in a
## handler.
@export var disabled := false:
	set(value):
		disabled = value
		_queue_shapes()
## The color of the boxes in the editor, and under [b]Debug > Visible Collision Shapes[/b].
@export var debug_color := Color(0.0, 0.6, 0.7, 0.42):
	set(value):
		debug_color = value
		queue_redraw()

## The boxes that physics has; none on a frame that lacks them. Read-only.
var boxes: Array[FlipbakeBox] = []
## What the artist attached to the first of [member boxes]; empty if there is none. Read-only.
var values: Dictionary:
	get:
		return {} if boxes.is_empty() else boxes[0].values

var _sprite: FlipbakeSprite2D:
	get:
		return _ParentSprite.of(self)
# A shape owner for each box. They are only ever disabled, so that a shape's index never changes.
var _owners := PackedInt32Array()
var _is_queued := false


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_ParentSprite.set_following(self, true, _queue_shapes, _refresh_box)
			_refresh_box()
		NOTIFICATION_EXIT_TREE:
			_ParentSprite.set_following(self, false, _queue_shapes, _refresh_box)
		NOTIFICATION_DRAW:
			if _shows_shapes():
				for shown: FlipbakeBox in boxes:
					draw_rect(shown.rect, debug_color)
					draw_rect(shown.rect, Color(debug_color, 1.0), false)


func _validate_property(property: Dictionary) -> void:
	if property.name == "box":
		_DropDown.offer(property, _get_box_names())


func _get_configuration_warnings() -> PackedStringArray:
	if not _sprite:
		return [_ParentSprite.get_warning(self)]
	if box.is_empty():
		return ["Choose a Box to follow."]
	if _sprite.player and not _get_box_names().has(box):
		return ['The set has no box "%s".' % box]
	return []


## The box that a signal such as [signal Area2D.area_shape_entered] means, or [code]null[/code].
func get_box(local_shape_index: int) -> FlipbakeBox:
	var index := _owners.find(shape_find_owner(local_shape_index))
	return boxes[index] if index >= 0 and index < boxes.size() else null


func _get_box_names() -> PackedStringArray:
	return _sprite.sprite_set.box_names if _sprite and _sprite.player else PackedStringArray()


func _shows_shapes() -> bool:
	return Engine.is_editor_hint() or get_tree().debug_collisions_hint


func _refresh_box() -> void:
	_queue_shapes()
	notify_property_list_changed()
	update_configuration_warnings()


# A physics frame reports overlaps, runs scripts, runs deferred calls and then steps. Shapes cannot
# change during the first, and `boxes` must not change between a step and its report.
func _queue_shapes() -> void:
	if _is_queued or not is_inside_tree():
		return
	_is_queued = true
	if Engine.is_in_physics_frame() or Engine.is_editor_hint():
		_update_shapes.call_deferred()
	else:
		get_tree().physics_frame.connect(_update_shapes, CONNECT_ONE_SHOT | CONNECT_DEFERRED)


func _update_shapes() -> void:
	_is_queued = false
	boxes = []
	var player := _sprite.player if _sprite else null
	if player and player.visible and not disabled:
		boxes = player.boxes(box)
	# With no shape at all, the editor would ask for a CollisionShape2D.
	while _owners.size() < maxi(boxes.size(), 1):
		_owners.append(create_shape_owner(self))
		shape_owner_add_shape(_owners[-1], RectangleShape2D.new())
		update_configuration_warnings()
	for index: int in _owners.size():
		var rect := boxes[index].rect if index < boxes.size() else Rect2()
		shape_owner_set_disabled(_owners[index], not rect.has_area())
		if rect.has_area():
			(shape_owner_get_shape(_owners[index], 0) as RectangleShape2D).size = rect.size
			shape_owner_set_transform(_owners[index], Transform2D(0.0, rect.get_center()))
	queue_redraw()
