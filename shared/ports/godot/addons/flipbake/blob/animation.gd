@tool
class_name FlipbakeAnimation
extends RefCounted
## One animation of a [FlipbakeSpriteSet]. Players share it, so only read it.

const _Tables := preload("tables.gd")
const _Ticks := preload("../player/ticks.gd")

## Its name in the set.
var name: StringName
## The signed CRC-32 of the name, as in the other runtimes.
var id: int
## Its place in [member FlipbakeSpriteSet.animations].
var index: int
## The place of the animation that follows it, or -1.
var next: int
## The row of its first frame among all of the set's.
var first_frame: int
## Whether any of its frames has a marker.
var has_markers: bool
## Its timeline, with the baked options.
var timeline: FlipbakeTimeline


func _init(tables: _Tables, row: int) -> void:
	name = tables.text[tables.animation_name[row]]
	id = tables.animation_id[row]
	index = row
	next = tables.animation_next[row] if tables.animation_chained[row] == 1 else -1
	first_frame = _Tables.run_start(tables.animation_frames, row)
	var last_frame := tables.animation_frames[row] - 1
	var first_marker := _Tables.run_start(tables.frame_markers, first_frame)
	has_markers = tables.frame_markers[last_frame] > first_marker

	var repeat := tables.animation_repeat[row]
	var repeat_for := int(tables.animation_repeat_for[row])
	var options := {
		"order": FlipbakeTimeline.ORDERS[tables.animation_order[row]],
		"style": FlipbakeTimeline.STYLES[tables.animation_style[row]],
		"fill": FlipbakeTimeline.FILLS[tables.animation_fill[row]],
		"repeat": repeat if repeat > 0.0 and repeat_for == 0 else INF,
		"delay": _Ticks.to_ms(int(tables.animation_delay[row])),
		"gap": _Ticks.to_ms(int(tables.animation_gap[row])),
	}
	if repeat_for > 0:
		options["repeat_for"] = _Ticks.to_ms(repeat_for)
	var frame_ends := tables.frame_end.slice(first_frame, last_frame + 1)
	timeline = FlipbakeTimeline.new(frame_ends, options)
