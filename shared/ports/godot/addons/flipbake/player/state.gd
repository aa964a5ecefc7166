@tool
extends RefCounted
## Writes, checks and reads a saved state. Its fields are spelled as in every Flipbake runtime.

const Options := preload("options.gd")
const Playhead := preload("playhead.gd")
const Tables := preload("../blob/tables.gd")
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


static func save_playhead(head: Playhead) -> Dictionary:
	return {
		"animation": String(head.animation.name),
		"overrides": _save_overrides(head.overrides),
		"position": head.position,
		"remainder": head.remainder,
		"hasLeftDelay": head.has_left_delay,
		"markersDue": head.markers_due,
		"completeDue": head.complete_due,
		"queued": String(head.queued.name) as Variant if head.queued else null,
		"waitsOutGap": head.waits_out_gap,
		"angle": null if is_nan(head.angle) else head.angle as Variant,
		"facing": null if head.last_facing < 0 else FACINGS[head.last_facing] as Variant,
		"flipX": head.flips & Tables.FLIP_X != 0,
		"flipY": head.flips & Tables.FLIP_Y != 0,
	}


## [param state] is valid, and [param timeline] is that of its animation and overrides. If that has
## been retimed, the position is kept as far as it reaches, and a flag that cannot hold is dropped.
static func restore_playhead(head: Playhead, state: Dictionary, timeline: FlipbakeTimeline) -> void:
	head.angle = NAN if state.angle == null else state.angle
	head.last_facing = FACINGS.find(str(state.facing))
	head.flips = Tables.FLIP_X * int(state.flipX) | Tables.FLIP_Y * int(state.flipY)
	var position := int(clampf(state.position, timeline.first, timeline.last))
	head.start(head.contents.by_key[state.animation], timeline, position, state.markersDue)
	head.overrides = Options.merge({}, restore_overrides(state.overrides))
	head.remainder = int(state.remainder)
	head.motion = Vector2.ZERO
	head.queued = head.contents.by_key.get(state.queued)
	head.has_left_delay = head.has_left_delay or state.hasLeftDelay
	head.complete_due = state.completeDue and head.is_completed()
	head.waits_out_gap = state.waitsOutGap and head.is_queued_in_gap()


## The options have yet to be checked.
static func restore_overrides(saved: Variant) -> Dictionary:
	var overrides := {}
	for name: String in Options.NAMES:
		if saved != null and saved.has(name.to_camel_case()):
			overrides[name] = saved[name.to_camel_case()]
	if Options.is_number(overrides.get("repeat")) and overrides.repeat == 0:
		overrides["repeat"] = INF
	return overrides


## JSON has no infinity, so an endless `repeat` is saved as 0.
static func _save_overrides(overrides: Dictionary) -> Variant:
	if overrides.is_empty():
		return null
	var saved := {}
	for name: String in overrides:
		var is_endless: bool = name == "repeat" and overrides[name] == INF
		saved[name.to_camel_case()] = 0 if is_endless else overrides[name]
	return saved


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
