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
## Its timeline, with the baked options.
var timeline: FlipbakeTimeline:
	get:
		if not timeline:
			timeline = _read_timeline()
		return timeline
## How many markers each frame has.
var marker_counts: PackedInt32Array:
	get:
		if marker_counts.is_empty():
			marker_counts = _count_markers()
		return marker_counts

var _tables: _Tables


func _init(tables: _Tables, row: int) -> void:
	_tables = tables
	name = tables.text[tables.animation_name[row]]
	id = tables.animation_id[row]
	index = row
	next = tables.animation_next[row] if tables.animation_chained[row] == 1 else -1
	first_frame = _Tables.run_start(tables.animation_frames, row)


func _read_timeline() -> FlipbakeTimeline:
	var repeat := _tables.animation_repeat[index]
	var repeat_for := int(_tables.animation_repeat_for[index])
	var options := {
		"order": FlipbakeTimeline.ORDERS[_tables.animation_order[index]],
		"style": FlipbakeTimeline.STYLES[_tables.animation_style[index]],
		"fill": FlipbakeTimeline.FILLS[_tables.animation_fill[index]],
		"repeat": repeat if repeat > 0.0 and repeat_for == 0 else INF,
		"delay": _Ticks.to_ms(int(_tables.animation_delay[index])),
		"gap": _Ticks.to_ms(int(_tables.animation_gap[index])),
	}
	if repeat_for > 0:
		options["repeat_for"] = _Ticks.to_ms(repeat_for)
	var frame_ends := _tables.frame_end.slice(first_frame, _tables.animation_frames[index])
	return FlipbakeTimeline.new(frame_ends, options)


func _count_markers() -> PackedInt32Array:
	var counts := PackedInt32Array()
	for row: int in range(first_frame, _tables.animation_frames[index]):
		counts.append(_tables.frame_markers[row] - _Tables.run_start(_tables.frame_markers, row))
	return counts
