@tool
extends RefCounted
## The events of one step, in order.

const Poses := preload("poses.gd")
const Span := preload("span.gd")

## A step over more cycles than this folds the earlier ones, so that its cost is bounded.
const FOLD_ABOVE := 1000

## Each is a signal's name, followed by its arguments.
var signals: Array[Array] = []


func add_cycle(animation: StringName, cycle: int, count: int) -> void:
	signals.append([&"cycle_finished", animation, cycle, count])


func add_completion(animation: StringName) -> void:
	signals.append([&"animation_finished", animation])


## Adds the markers and cycles after [param from], up to and including [param to].
## [param with_start] adds the markers at [param from] itself. [param ends] says that the animation
## goes no further, so that nothing starts at [param to].
func collect(
		poses: Poses, timeline: FlipbakeTimeline, from: int, to: int, with_start: bool, ends: bool
) -> void:
	var position := from
	var at_start := with_start
	var first_cycle := timeline.cycle_at(from)
	var last_cycle := timeline.cycle_at(to)
	if last_cycle - first_cycle > FOLD_ABOVE:
		var folded := last_cycle - 2
		var count := folded - first_cycle + int(from < timeline.cycle_end(first_cycle))
		add_cycle(poses.animation.name, folded, count)
		position = timeline.cycle_end(folded)
		at_start = true

	while position < to or not ends:
		var span := timeline.locate(position)
		if at_start and span.kind == Span.Kind.SHOWING:
			for marker: FlipbakeMarker in poses.markers(span.frame, span.cycle):
				signals.append([&"marker", marker])
		if span.end > to:
			break
		if span.end == timeline.cycle_end(span.cycle):
			add_cycle(poses.animation.name, span.cycle, 1)
		position = span.end
		at_start = true
