@tool
extends RefCounted
## Checks and combines the time options that a game gives.

const Ticks := preload("ticks.gd")

const NAMES: Array[String] = ["order", "style", "repeat", "repeat_for", "delay", "gap", "fill"]

const _WORDS := {
	"order": FlipbakeTimeline.ORDERS,
	"style": FlipbakeTimeline.STYLES,
	"fill": FlipbakeTimeline.FILLS,
}


## Returns [code]null[/code] if every option is a valid time option, or one of the [param switches].
static func check(options: Dictionary, switches: Array[String] = []) -> FlipbakeError:
	for key: Variant in options:
		var name := str(key)
		var value: Variant = options[key]
		if name in NAMES:
			var rule := _broken_rule(name, value)
			if not rule.is_empty():
				return FlipbakeError.bad_argument(name, rule, value)
		elif name not in switches:
			return FlipbakeError.bad_argument("An option", one_of(NAMES + switches), name)
		elif value is not bool:
			return FlipbakeError.bad_argument(name, "true or false", value)
	return null


## [param base] with the time options of [param changes]. Of the two limits, the later holds.
static func merge(base: Dictionary, changes: Dictionary) -> Dictionary:
	var merged := base.duplicate()
	for name: String in NAMES:
		if changes.has(name):
			merged[name] = str(changes[name]) if _WORDS.has(name) else changes[name]
	if changes.has("repeat_for"):
		merged["repeat"] = changes.get("repeat", INF)
	elif changes.has("repeat"):
		merged.erase("repeat_for")
	return merged


## An animation's timeline with valid [param overrides]. It may be too long.
static func timeline_of(animation: FlipbakeAnimation, overrides: Dictionary) -> FlipbakeTimeline:
	var baked := animation.timeline
	if overrides.is_empty():
		return baked
	return FlipbakeTimeline.new(baked.frame_ends, merge(baked.options, overrides))


static func one_of(words: Array) -> String:
	return "one of " + ", ".join(words)


static func is_text(value: Variant) -> bool:
	return value is String or value is StringName


static func is_number(value: Variant) -> bool:
	return (value is float or value is int) and is_finite(value)


static func is_whole(value: Variant) -> bool:
	return is_number(value) and floorf(value) == value


## Empty if the value is valid.
static func _broken_rule(name: String, value: Variant) -> String:
	if _WORDS.has(name):
		return "" if is_text(value) and str(value) in _WORDS[name] else one_of(_WORDS[name])
	if name == "repeat":
		var is_valid: bool = is_whole(value) and value > 0 or value is float and value == INF
		return "" if is_valid else "INF or a whole number from 1"
	var ticks := Ticks.from_ms(value) if is_number(value) and value >= 0 else -1.0
	if name == "repeat_for":
		return "" if ticks >= 1.0 and ticks <= Ticks.MOST else "a time above 0"
	return "" if ticks >= 0.0 and ticks <= Ticks.MOST else "a time of 0 or more"
