@tool
extends RefCounted
## How far an animation carries its character between two positions.

const Poses := preload("poses.gd")
const Span := preload("span.gd")


## In each tick of a span. A frame covers its distance evenly while it shows, and covers it backward
## in a cycle that runs backward.
static func within(poses: Poses, timeline: FlipbakeTimeline, span: Span) -> Vector2:
	if span.kind != Span.Kind.SHOWING:
		return Vector2.ZERO
	var length := timeline.frame_lengths[span.frame]
	return poses.motion(span.frame) / (-length if timeline.runs_backward(span.cycle) else length)


static func between(poses: Poses, timeline: FlipbakeTimeline, from: int, to: int) -> Vector2:
	if to < from:
		return -between(poses, timeline, to, from)
	# Left of 0, and right of cycle 0, every two cycles are alike. So a long step costs only a few.
	var periodic_from := timeline.cycle_start(1)
	var period := timeline.cycle_start(3) - periodic_from
	# A Vector2 has only 32 bits to add in.
	var x := 0.0
	var y := 0.0
	var at := from
	while at < to:
		var periodic_until := mini(to, 0) if at < 0 else to if at >= periodic_from else at
		@warning_ignore("integer_division")
		var periods := (periodic_until - at) / period
		var distance := Vector2.ZERO
		var times := float(periods)
		if periods > 1:
			distance = between(poses, timeline, at, at + period)
			at += periods * period
		else:
			var span := timeline.locate(at)
			if span.kind == Span.Kind.SHOWING:
				distance = poses.motion(span.frame)
			var share := float(mini(span.end, to) - at) / timeline.frame_lengths[span.frame]
			times = -share if timeline.runs_backward(span.cycle) else share
			at = span.end
		x += distance.x * times
		y += distance.y * times
	return Vector2(x, y)
