@tool
extends RefCounted
## What a player wears in one set.

const Contents := preload("../blob/contents.gd")
const Options := preload("options.gd")
const Poses := preload("poses.gd")
const Tables := preload("../blob/tables.gd")

## Each slot's part or [code]null[/code], by name. It keeps slots and parts that this set lacks, so
## that they come back with a later swap.
var choices := {}
## For each slot, the row of its part; -1 for none.
var parts := PackedInt32Array()

var _contents: Contents


## A slot takes its initial part, unless [param chosen] has one of its parts for it, or null.
func _init(contents: Contents, chosen: Dictionary) -> void:
	_contents = contents
	choices = chosen.duplicate()
	for slot: String in contents.slots:
		var names: PackedStringArray = contents.slots[slot]
		var part := contents.tables.slot_initial[parts.size()] - 1
		if not choices.has(slot):
			choices[slot] = names[part] as Variant if part >= 0 else null
		elif choices[slot] == null:
			part = -1
		elif names.has(choices[slot]):
			part = names.find(choices[slot])
		var first := Tables.run_start(contents.tables.slot_parts, parts.size())
		parts.append(first + part if part >= 0 else -1)


## Returns [code]null[/code] if the set has the slot, and the part unless that is null.
func check(slot: String, part: Variant) -> FlipbakeError:
	if not _contents.slots.has(slot):
		var slots := "one of %s's (%s)" % [_contents.name, ", ".join(_contents.slots.keys())]
		return FlipbakeError.bad_argument("The slot", slots, slot)
	var names: PackedStringArray = _contents.slots[slot]
	if part != null and not (Options.is_text(part) and names.has(part)):
		return FlipbakeError.bad_argument("The part", "null or " + Options.one_of(names), part)
	return null


func wearing(slot: String) -> Variant:
	var tables := _contents.tables
	var part := parts[tables.names_in(tables.slot_name).find(slot)]
	if part < 0:
		return null
	return tables.text[tables.part_name[part]]


func layer_count() -> int:
	return 1 + parts.size() - parts.count(-1)


## From back to front.
func layers(poses: Poses, frame: int) -> Array[FlipbakeLayer]:
	var found: Array[FlipbakeLayer] = []
	for number: int in poses.order(frame):
		if number == 0:
			found.append(poses.body(frame))
		elif parts[number - 1] >= 0:
			found.append(poses.part_layer(frame, number - 1, parts[number - 1]))
	return found
