@tool
extends RefCounted
## The rules of the format that take more than one column. Tables that pass can be indexed freely.

const StrictJson := preload("strict_json.gd")
const Tables := preload("tables.gd")


## Returns [code]null[/code] if all is well. It parses the tables' JSON on the way.
static func check(tables: Tables) -> FlipbakeError:
	var rules := {
		"set": _has_one_set,
		"sprites": _sprites_lie_in_pages,
		"frames": _frames_rise,
		"facings": _facings_have_poses,
		"names of animations": _animations_differ,
		"effects": _effects_are_animations,
		"slots": _slots_differ,
		"layers": _layers_are_whole,
		"values": _parse_json,
	}
	for part: String in rules:
		if not rules[part].call(tables):
			return FlipbakeError.corrupt(part)
	return null


static func _has_one_set(tables: Tables) -> bool:
	return tables.set_name.size() == 1


static func _sprites_lie_in_pages(tables: Tables) -> bool:
	for row: int in tables.sprite_x.size():
		var page := tables.sprite_page[row]
		if tables.sprite_x[row] + tables.sprite_width[row] > tables.page_width[page]:
			return false
		if tables.sprite_y[row] + tables.sprite_height[row] > tables.page_height[page]:
			return false
	return not (tables.page_width.has(0) or tables.page_height.has(0))


static func _frames_rise(tables: Tables) -> bool:
	var first := 0
	for end: int in tables.animation_frames:
		if end == first or end > tables.pose_sprite.size() or tables.frame_end[first] == 0:
			return false
		for row: int in range(first + 1, end):
			if tables.frame_end[row] <= tables.frame_end[row - 1]:
				return false
		first = end
	return true


static func _facings_have_poses(tables: Tables) -> bool:
	var frames := tables.animation_frames
	var facings := tables.animation_facings
	for index: int in frames.size():
		var frame_count := frames[index] - Tables.run_start(frames, index)
		var last_start := tables.pose_sprite.size() - frame_count
		var seen := 0
		for row: int in range(Tables.run_start(facings, index), facings[index]):
			var direction := 1 << tables.facing_direction[row]
			if seen & direction or tables.facing_first_pose[row] > last_start:
				return false
			seen |= direction
	return true


static func _animations_differ(tables: Tables) -> bool:
	return _all_differ(tables.animation_id) and _names_differ(tables, tables.animation_name)


static func _effects_are_animations(tables: Tables) -> bool:
	var animations := {}
	for name: int in tables.animation_name:
		animations[tables.text[name]] = true
	for effect: int in tables.marker_effect:
		if effect != 0 and not animations.has(tables.text[effect]):
			return false
	return true


static func _slots_differ(tables: Tables) -> bool:
	var runs := tables.slot_parts
	for slot: int in runs.size():
		var parts := tables.part_name.slice(Tables.run_start(runs, slot), runs[slot])
		if tables.slot_initial[slot] > parts.size() or not _names_differ(tables, parts):
			return false
	return _names_differ(tables, tables.slot_name)


static func _layers_are_whole(tables: Tables) -> bool:
	if tables.layer_sprite.size() < tables.part_name.size() * tables.pose_sprite.size():
		return false
	if tables.slot_name.is_empty():
		return true
	var size := tables.slot_name.size() + 1
	var checked := {}
	for order: int in tables.pose_order:
		if checked.has(order):
			continue
		checked[order] = true
		if (order + 1) * size > tables.order_slot.size():
			return false
		var slots := tables.order_slot.slice(order * size, (order + 1) * size)
		if Array(slots).max() >= size or not _all_differ(slots):
			return false
	return true


static func _parse_json(tables: Tables) -> bool:
	var json := StrictJson.new()
	tables.values[0] = json.read_values("{}")
	return (
			_parse_column(tables, tables.marker_payload, json.read_value, tables.payloads)
			and _parse_column(tables, tables.box_values, json.read_values, tables.values)
	)


static func _parse_column(
		tables: Tables, column: PackedInt32Array, read: Callable, parsed: Dictionary
) -> bool:
	for index: int in column:
		if not parsed.has(index):
			parsed[index] = read.call(tables.text[index])
			if parsed[index] == null:
				return false
	return true


static func _names_differ(tables: Tables, column: PackedInt32Array) -> bool:
	return tables.names_in(column).size() == column.size()


static func _all_differ(column: PackedInt32Array) -> bool:
	var seen := {}
	for value: int in column:
		seen[value] = true
	return seen.size() == column.size()
