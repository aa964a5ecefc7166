@tool
extends RefCounted
## Where the position goes when the timeline under it changes, or a frame is asked for.

const Span := preload("span.gd")
const Ticks := preload("ticks.gd")


## The position on [param to] that shows [param frame], with the time already spent in the old one.
static func keep_frame(
		from: FlipbakeTimeline, position: int, to: FlipbakeTimeline, frame: int
) -> int:
	var span := from.locate(position)
	var spent := position - span.start
	if span.kind == Span.Kind.DELAY and to.showing_start(0, frame) == to.delay:
		return mini(spent, to.delay)

	var in_gap := span.kind == Span.Kind.GAP
	var best := to.duration  # Where `repeat_for` ends before the frame ever shows.
	var best_cost := 4
	for cycle: int in _cycles_near(to, span.cycle):
		var start := to.showing_start(cycle, frame)
		if start == FlipbakeTimeline.ENDLESS:
			continue
		var end := start + to.frame_lengths[frame]
		var by_gap := start == to.cycle_start(cycle) if cycle < 0 else end == to.cycle_end(cycle)
		var keeps_gap := in_gap and by_gap
		# Losing the gap is worse than running the other way.
		var turns := to.runs_backward(cycle) != from.runs_backward(span.cycle)
		var cost := 2 * int(in_gap and not by_gap) + int(turns)
		if cost >= best_cost:
			continue
		best_cost = cost

		if keeps_gap and cycle < 0:
			best = start - maxi(to.gap - spent, mini(to.gap, 1))
			continue
		# A gap left of 0 holds a frame that is still to come, so without the gap that frame starts.
		var wanted := start + spent if span.kind == Span.Kind.SHOWING else start
		if keeps_gap or (in_gap and span.cycle >= 0):
			wanted = end + spent
		var held_until := end + to.gap if keeps_gap else end
		best = mini(wanted, held_until - 1 if held_until < to.duration else to.duration)
	return best


## The position on [param to] at the same share of its cycle.
static func keep_share(from: FlipbakeTimeline, position: int, to: FlipbakeTimeline) -> int:
	var old_cycle := from.cycle_at(position)
	var is_returning := from.alternates and to.alternates and old_cycle & 1 == 1
	var cycle := 1 if is_returning and to.cycle_start(1) < to.duration else 0
	var length := to.cycle_length(cycle)
	var share := float(position - from.cycle_start(old_cycle)) / from.cycle_length(old_cycle)
	var offset := int(clampf(Ticks.round_up(share * length), 0.0, length - 1))
	return mini(to.cycle_start(cycle) + offset, to.duration - 1)


## The start of the nearest showing of [param frame], or the end if it never shows.
static func nearest_showing(timeline: FlipbakeTimeline, position: int, frame: int) -> int:
	var best := timeline.duration
	var best_distance := FlipbakeTimeline.ENDLESS
	for cycle: int in _cycles_near(timeline, timeline.cycle_at(position)):
		var start := timeline.showing_start(cycle, frame)
		var last_tick := start + timeline.frame_lengths[frame] - 1
		var distance := absi(position - clampi(position, start, last_tick))
		if start != FlipbakeTimeline.ENDLESS and distance < best_distance:
			best = start
			best_distance = distance
	return best


## Nearest first, with ties toward 0. Cycles repeat in pairs, so two each way are enough. In
## pingpong only cycles 0, 1 and -1 may show a turning frame in the right direction.
static func _cycles_near(timeline: FlipbakeTimeline, cycle: int) -> PackedInt64Array:
	var near := clampi(cycle, timeline.cycle_at(timeline.first), timeline.cycle_at(timeline.last))
	var inward := -1 if near > 0 else 1
	return [near, near + inward, near - inward, near + 2 * inward, near - 2 * inward, 0, 1, -1]
