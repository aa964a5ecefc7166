@tool
extends RefCounted
## Reads what an animation's frames draw and carry, in one facing and with one pair of flips.

const Contents := preload("../blob/contents.gd")
const Tables := preload("../blob/tables.gd")

var animation: FlipbakeAnimation
## The row of frame 0's pose.
var first_pose: int
## Those of the facing and the player together.
var flips: int
## In eighths of a turn clockwise from the right; -1 if the animation has no facings.
var direction := -1

var _tables: Tables
var _pages: Array[FlipbakePage]


## Takes the facing nearest to [param angle], which is NAN if none was asked for. A tie goes to the
## direction [param shown], so that a character who faces up and walks up-right does not turn.
func _init(
		contents: Contents, of: FlipbakeAnimation, angle: float, shown: int, own_flips: int
) -> void:
	_tables = contents.tables
	_pages = contents.pages
	animation = of
	first_pose = of.first_frame
	flips = own_flips
	var least := INF
	var facings := _tables.animation_facings
	for row: int in range(Tables.run_start(facings, of.index), facings[of.index]):
		var candidate := _tables.facing_direction[row]
		var turn := 0.0 if is_nan(angle) else absf(_flip_angle(candidate * 45 - angle, 0))
		if turn < least or (turn == least and candidate == shown):
			least = turn
			direction = candidate
			first_pose = _tables.facing_first_pose[row]
			flips = own_flips ^ _tables.facing_flips[row]


func body(frame: int) -> FlipbakeLayer:
	var row := first_pose + frame
	var offset := Vector2(_tables.pose_offset_x[row], _tables.pose_offset_y[row])
	var layer := _place(_tables.pose_sprite[row], offset, _tables.pose_flips[row])
	layer.is_body = true
	return layer


## [param part] is a row of the part table.
func part_layer(frame: int, slot: int, part: int) -> FlipbakeLayer:
	var row := part * _tables.pose_sprite.size() + first_pose + frame
	var offset := Vector2(_tables.layer_offset_x[row], _tables.layer_offset_y[row])
	var layer := _place(_tables.layer_sprite[row], offset, _tables.layer_flips[row])
	layer.slot = _tables.text[_tables.slot_name[slot]]
	layer.angle_degrees = _tables.layer_angle[row] * (-1.0 if _mirrors(flips) else 1.0)
	return layer


## The frame's layers from back to front: 0 for the body, or else a slot's row plus 1.
func order(frame: int) -> PackedInt32Array:
	var size := _tables.slot_name.size() + 1
	if size == 1:
		return [0]
	var start := _tables.pose_order[first_pose + frame] * size
	return _tables.order_slot.slice(start, start + size)


func boxes(frame: int, name: StringName) -> Array[FlipbakeBox]:
	var found: Array[FlipbakeBox] = []
	var pose := first_pose + frame
	for row: int in _tables.find_named(_tables.pose_boxes, pose, _tables.box_name, name):
		var corner := Vector2(_tables.box_x[row], _tables.box_y[row])
		var size := Vector2(_tables.box_width[row], _tables.box_height[row])
		var box := FlipbakeBox.new()
		box.rect = Rect2(_mirror(corner, size, flips), size)
		box.values = _tables.values[_tables.box_values[row]]
		found.append(box)
	return found


func point(frame: int, name: StringName) -> FlipbakePoint:
	var pose := first_pose + frame
	var rows := _tables.find_named(_tables.pose_points, pose, _tables.point_name, name)
	if rows.is_empty():
		return null
	var row := rows[0]
	var found := FlipbakePoint.new()
	var position := Vector2(_tables.point_x[row], _tables.point_y[row])
	found.position = _mirror(position, Vector2.ZERO, flips)
	found.angle_degrees = _flip_angle(_tables.point_angle[row], flips)
	return found


func markers(frame: int, cycle: int) -> Array[FlipbakeMarker]:
	var found: Array[FlipbakeMarker] = []
	var owner := animation.first_frame + frame
	var runs := _tables.frame_markers
	for row: int in range(Tables.run_start(runs, owner), runs[owner]):
		var marker := FlipbakeMarker.new()
		marker.name = _tables.text[_tables.marker_name[row]]
		marker.payload = _tables.payloads[_tables.marker_payload[row]]
		marker.animation = animation.name
		marker.frame = frame
		marker.cycle = cycle
		marker.sound = _tables.text[_tables.marker_sound[row]]
		if _tables.marker_effect[row] != 0:
			marker.effect = _effect(frame, row)
		found.append(marker)
	return found


func in_window(frame: int, name: StringName) -> bool:
	var owner := animation.first_frame + frame
	return _tables.find_named(_tables.frame_windows, owner, _tables.window_name, name).size() > 0


## How far a frame carries the character.
func motion(frame: int) -> Vector2:
	var row := first_pose + frame
	var distance := Vector2(_tables.pose_motion_x[row], _tables.pose_motion_y[row])
	return _mirror(distance, Vector2.ZERO, flips)


func _place(sprite: int, offset: Vector2, own_flips: int) -> FlipbakeLayer:
	var size := Vector2(_tables.sprite_width[sprite], _tables.sprite_height[sprite])
	var trim := Vector2(_tables.sprite_offset_x[sprite], _tables.sprite_offset_y[sprite])
	var pivot := Vector2(_tables.sprite_pivot_x[sprite], _tables.sprite_pivot_y[sprite])
	var posed := _mirror(trim - pivot, size, own_flips) + offset

	var layer := FlipbakeLayer.new()
	layer.sprite = sprite
	layer.page = _tables.sprite_page[sprite]
	layer.texture = _pages[layer.page].texture
	layer.region = Rect2(Vector2(_tables.sprite_x[sprite], _tables.sprite_y[sprite]), size)
	layer.rect = Rect2(_mirror(posed, size, flips), size)
	layer.flip_x = (own_flips ^ flips) & Tables.FLIP_X != 0
	layer.flip_y = (own_flips ^ flips) & Tables.FLIP_Y != 0
	layer.origin = _mirror(offset, Vector2.ZERO, flips)
	return layer


## It lies at the pivot, unless the pose has the marker's point.
func _effect(frame: int, marker: int) -> FlipbakeEffect:
	var all_flips := flips ^ _tables.pose_flips[first_pose + frame]
	var point_name := _tables.marker_point[marker]
	var at: FlipbakePoint = point(frame, _tables.text[point_name]) if point_name != 0 else null

	var effect := FlipbakeEffect.new()
	effect.animation = _tables.text[_tables.marker_effect[marker]]
	effect.position = at.position if at else Vector2.ZERO
	effect.angle_degrees = at.angle_degrees if at else _flip_angle(0.0, all_flips)
	effect.flip_x = _mirrors(all_flips)
	# A mirrored drawing already points left, which is half of the turn.
	if effect.flip_x:
		effect.angle_degrees = _flip_angle(effect.angle_degrees + 180.0, 0)
	return effect


## Both flips together only turn a drawing.
static func _mirrors(bits: int) -> bool:
	return bits == Tables.FLIP_X or bits == Tables.FLIP_Y


## The top left of a rectangle, after mirroring it about the pivot.
static func _mirror(corner: Vector2, size: Vector2, bits: int) -> Vector2:
	return Vector2(
			-corner.x - size.x if bits & Tables.FLIP_X else corner.x,
			-corner.y - size.y if bits & Tables.FLIP_Y else corner.y
	)


## Above -180, and up to 180.
static func _flip_angle(degrees: float, bits: int) -> float:
	var across := 180.0 - degrees if bits & Tables.FLIP_X else degrees
	var turned := -across if bits & Tables.FLIP_Y else across
	return turned - 360.0 * ceilf(turned / 360.0 - 0.5)
