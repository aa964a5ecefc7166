@tool
extends RefCounted
## A sprite's [code]parts/<slot>[/code] properties.

const DropDown := preload("drop_down.gd")

const PREFIX := "parts/"

var _player: FlipbakePlayer
# The slots whose property has been set. The others follow the set, and are not saved.
var _chosen := {}
# By slot, the parts that the set lacks. They are kept for a later set, and in the saved scene.
var _waiting := {}


## Call it whenever the player or its set has changed.
func dress(player: FlipbakePlayer) -> void:
	if _player and not player:
		for slot: String in _player.sprite_set.slots:
			if _is_saved(slot):
				_waiting[slot] = _part_in(slot)
	_player = player
	for slot: String in _waiting.keys():
		_wear(slot, _waiting[slot], false)


func get_properties() -> Array[Dictionary]:
	# A group with no name ends the one that the sprite's own properties left open.
	var properties: Array[Dictionary] = [{name = "", type = TYPE_NIL, usage = PROPERTY_USAGE_GROUP}]
	var slots := _slots()
	for slot: String in slots.merged(_waiting):
		var property := {
			name = PREFIX + slot.replace("%", "%25").replace("/", "%2F").replace(":", "%3A"),
			type = TYPE_STRING_NAME,
			usage = PROPERTY_USAGE_DEFAULT if _is_saved(slot) else PROPERTY_USAGE_EDITOR,
		}
		DropDown.offer(property, slots.get(slot, []))
		properties.append(property)
	return properties


## Returns [code]null[/code] for an unknown slot.
func get_part(property: StringName) -> Variant:
	var slot := _slot_of(property)
	return _part_in(slot) as Variant if _waiting.has(slot) or _slots().has(slot) else null


## If [param is_final], a part that the set lacks is an error.
func set_part(property: StringName, part: Variant, is_final: bool) -> void:
	var slot := _slot_of(property)
	_chosen[slot] = true
	_wear(slot, "" if part == null else str(part), is_final)


func get_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	for slot: String in _waiting:
		if not _waiting[slot].is_empty():
			warnings.append('The set has no part "%s" in a slot "%s".' % [_waiting[slot], slot])
	return warnings


func _wear(slot: String, label: String, is_final: bool) -> void:
	var slots := _slots()
	var part := DropDown.name_of(label, slots.get(slot, []))
	var fits: bool = slots.has(slot) and (part.is_empty() or slots[slot].has(part))
	if fits or (_player and is_final):
		_waiting.erase(slot)
		_player.wear(slot, null if part.is_empty() else part as Variant)
	else:
		_waiting[slot] = part


func _part_in(slot: String) -> StringName:
	var part: Variant = _waiting[slot] if _waiting.has(slot) else _player.wearing(slot)
	return "" if part == null else part


func _is_saved(slot: String) -> bool:
	if _chosen.has(slot) or _waiting.has(slot):
		return true
	return _player.wearing(slot) != FlipbakePlayer.new(_player.sprite_set).wearing(slot)


func _slots() -> Dictionary:
	return _player.sprite_set.slots if _player else {}


# A slash would start a group in the inspector, and a colon a step in a node path.
static func _slot_of(property: String) -> String:
	return property.trim_prefix(PREFIX).replace("%3A", ":").replace("%2F", "/").replace("%25", "%")
