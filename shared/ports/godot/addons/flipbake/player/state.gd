@tool
extends RefCounted
## Checks a saved state. Its fields are spelled as in every runtime, so states can be shared.

const Options := preload("options.gd")
const Ticks := preload("ticks.gd")

const DIRECTIONS: Array[String] = ["forward", "backward"]
## Clockwise from the right, 45 degrees apart.
const FACINGS: Array[String] = [
	"right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"
]

const _FIELDS: Array[String] = [
	"animation", "overrides", "position", "remainder", "speed", "direction", "paused",
	"hasLeftDelay", "markersDue", "completeDue", "queued", "waitsOutGap",
	"angle", "facing", "flipX", "flipY",
]


## Returns [code]null[/code] if the state is well formed. The set checks the names of animations.
static func check(state: Dictionary) -> FlipbakeError:
	var fields := _FIELDS + ["outfit"] if state.has("outfit") else _FIELDS as Array
	for field: String in fields:
		if not state.has(field) or not _is_valid(field, state[field]):
			var value: Variant = state.get(field, "missing")
			return FlipbakeError.bad_argument("The state's " + field, "as save gave it", value)
	return null


## JSON has no infinity, so an endless [code]repeat[/code] is saved as 0.
static func save_overrides(overrides: Dictionary) -> Variant:
	if overrides.is_empty():
		return null
	var saved := {}
	for name: String in overrides:
		var is_endless: bool = name == "repeat" and overrides[name] == INF
		saved[name.to_camel_case()] = 0 if is_endless else overrides[name]
	return saved


## The options have yet to be checked.
static func restore_overrides(saved: Variant) -> Dictionary:
	var overrides := {}
	for name: String in Options.NAMES:
		if saved != null and saved.has(name.to_camel_case()):
			overrides[name] = saved[name.to_camel_case()]
	if Options.is_number(overrides.get("repeat")) and overrides.repeat == 0:
		overrides["repeat"] = INF
	return overrides


static func _is_valid(field: String, value: Variant) -> bool:
	if value == null:
		return field in ["overrides", "queued", "angle", "facing"]
	match field:
		"animation", "queued":
			return Options.is_text(value)
		"overrides":
			return value is Dictionary
		"position":
			return Options.is_whole(value)
		"remainder":
			return Options.is_whole(value) and value >= 0 and value < Ticks.SUBTICKS
		"speed":
			return Options.is_number(value) and value >= 0
		"angle":
			return Options.is_number(value)
		"direction":
			return Options.is_text(value) and str(value) in DIRECTIONS
		"facing":
			return Options.is_text(value) and str(value) in FACINGS
		"outfit":
			return value is Dictionary and value.values().all(_is_part)
	return value is bool


static func _is_part(value: Variant) -> bool:
	return value == null or Options.is_text(value)
