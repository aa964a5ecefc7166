@tool
extends RefCounted
## What one bake of a set holds. A reload replaces the whole, so a player never sees half of each.

const Columns := preload("columns.gd")
const Rules := preload("rules.gd")
const Tables := preload("tables.gd")

const _MOST_SUGGESTED := 5

var tables := Tables.new()
var name: StringName
var animations: Array[FlipbakeAnimation] = []
var initial: FlipbakeAnimation
## Each animation, under its name and under its id.
var by_key := {}
var pages: Array[FlipbakePage] = []
## The names of each slot's parts, by the slot's name.
var slots := {}
var has_motion := false
## What the sprites have worked out of how to draw these pages.
var drawings := {}


## Returns [code]null[/code] if the blob breaks no rule.
func read(blob: PackedByteArray) -> FlipbakeError:
	var error := Columns.read(blob, tables)
	if not error:
		error = Rules.check(tables)
	if error:
		return error

	for row: int in tables.animation_id.size():
		var animation := FlipbakeAnimation.new(tables, row)
		# Only repeating can make it too long. Other timelines are made when they are first played.
		if tables.animation_repeat[row] > 1.0 and animation.timeline.is_too_long():
			return FlipbakeError.corrupt("durations")
		animations.append(animation)
		by_key[animation.name] = animation
		by_key[animation.id] = animation
	for row: int in tables.page_file.size():
		pages.append(_read_page(row))
	for row: int in tables.slot_name.size():
		var first := Tables.run_start(tables.slot_parts, row)
		var parts := tables.part_name.slice(first, tables.slot_parts[row])
		slots[tables.text[tables.slot_name[row]]] = tables.names_in(parts)
	name = tables.text[tables.set_name[0]]
	initial = animations[tables.set_initial[0]]
	var still := tables.pose_motion_x.count(0.0) + tables.pose_motion_y.count(0.0)
	has_motion = still < 2 * tables.pose_sprite.size()
	return null


## The error for a name that no animation has. It lists the nearest names.
func unknown_animation(wanted: String) -> FlipbakeError:
	var typed := wanted.left(200).to_lower()
	var names := Array(tables.names_in(tables.animation_name))
	names.sort_custom(
			func(a: String, b: String) -> bool:
				return a.to_lower().similarity(typed) > b.to_lower().similarity(typed)
	)
	var nearest := ", ".join(names.slice(0, _MOST_SUGGESTED))
	var cause := '%s has no animation "%s". The nearest it has: %s.' % [name, wanted, nearest]
	return FlipbakeError.new(FlipbakeError.UNKNOWN_ANIMATION, cause)


func _read_page(row: int) -> FlipbakePage:
	var page := FlipbakePage.new()
	page.file = tables.text[tables.page_file[row]]
	page.size = Vector2i(tables.page_width[row], tables.page_height[row])
	page.checksum = tables.page_checksum[row]
	page.fingerprint = tables.text[tables.page_fingerprint[row]]
	page.bytes = _embedded(Tables.run_start(tables.page_bytes, row), tables.page_bytes[row])
	for map: int in range(Tables.run_start(tables.page_maps, row), tables.page_maps[row]):
		page.maps[tables.text[tables.map_name[map]]] = _read_map(map, page.size)
	return page


func _read_map(row: int, size: Vector2i) -> FlipbakePage:
	var map := FlipbakePage.new()
	map.file = tables.text[tables.map_file[row]]
	map.size = size
	map.checksum = tables.map_checksum[row]
	map.fingerprint = tables.text[tables.map_fingerprint[row]]
	# Embedded maps follow the embedded pages.
	var start := tables.map_bytes[row - 1] if row > 0 else tables.page_bytes[-1]
	map.bytes = _embedded(start, tables.map_bytes[row])
	return map


func _embedded(start: int, end: int) -> PackedByteArray:
	return tables.byte_value.slice(mini(start, end), end)
