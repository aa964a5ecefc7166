@tool
class_name FlipbakeTimeline
extends RefCounted
## An animation's delay, cycles and gaps, laid end to end.
##
## Players share timelines, so only read them. [member options] is in milliseconds, and every other
## time is in ticks, of which a millisecond has 504.

## The values of the option [code]order[/code].
const ORDERS: Array[String] = ["forward", "reverse"]
## The values of the option [code]style[/code].
const STYLES: Array[String] = ["loop", "pingpong", "mirror"]
## The values of the option [code]fill[/code].
const FILLS: Array[String] = ["both", "forwards", "backwards", "none"]
## The [member duration] of an animation that never ends.
const ENDLESS := 1 << 62

const _Span := preload("span.gd")
const _Ticks := preload("ticks.gd")
# An endless timeline stops here each way, after 283 years.
const _HORIZON := 1 << 52

## The options in force, as [method FlipbakePlayer.configure] lists them.
var options: Dictionary
## When each frame ends, from the start of a forward cycle.
var frame_ends: PackedInt64Array
## How long each frame shows.
var frame_lengths: PackedInt64Array
## The number of frames.
var frame_count: int
## The wait before cycle 0.
var delay: int
## The wait between cycles.
var gap: int
## The whole length, or [constant ENDLESS].
var duration := ENDLESS
## The lowest position.
var first := -_HORIZON
## The highest position.
var last := _HORIZON
## Whether odd cycles run the opposite way.
var alternates: bool

var _is_reversed: bool
# The length of cycle 0, and of the odd and even cycles after it, which pingpong shortens.
var _whole: int
var _odd: int
var _even: int


func _init(ends: PackedInt64Array, valid_options: Dictionary) -> void:
	options = valid_options
	options.make_read_only()
	frame_ends = ends
	frame_count = ends.size()
	for frame: int in frame_count:
		frame_lengths.append(ends[frame] - (ends[frame - 1] if frame > 0 else 0))
	delay = int(_Ticks.from_ms(options.delay))
	gap = int(_Ticks.from_ms(options.gap))
	_is_reversed = options.order == "reverse"

	var skips_turns: bool = options.style == "pingpong" and frame_count > 1
	var opening := frame_count - 1 if _is_reversed else 0
	alternates = skips_turns or options.style == "mirror"
	_whole = ends[-1]
	_odd = _whole - (frame_lengths[frame_count - 1 - opening] if skips_turns else 0)
	_even = _whole - (frame_lengths[opening] if skips_turns else 0)

	if options.has("repeat_for") or options.repeat != INF:
		var length := _finite_length()
		duration = int(length) if length <= _Ticks.MOST else _Ticks.MOST + 1
		first = 0
		last = duration


## Whether it ends later than ticks can be counted. Such a timeline is never played.
func is_too_long() -> bool:
	return last > _Ticks.MOST


## Whether a cycle runs from the last frame to the first.
func runs_backward(cycle: int) -> bool:
	return _is_reversed != (alternates and cycle & 1 == 1)


## When a cycle starts. Those before cycle 0 are negative.
func cycle_start(cycle: int) -> int:
	if cycle > 0:
		return delay + _whole + cycle * gap + (cycle >> 1) * _odd + ((cycle - 1) >> 1) * _even
	if cycle == 0:
		return delay
	var back := -cycle
	return -((back - 1) * gap + (back >> 1) * _odd + ((back + 1) >> 1) * _even)


## How long a cycle lasts, without its gap.
func cycle_length(cycle: int) -> int:
	if cycle == 0:
		return _whole
	# Left of 0 it is the frame at a cycle's end that is left out, so odd and even change places.
	return _odd if (cycle & 1 == 1) == (cycle > 0) else _even


## When a cycle ends.
func cycle_end(cycle: int) -> int:
	return cycle_start(cycle) + cycle_length(cycle)


## The cycle at a position. A gap belongs to its neighbor nearer to 0, and the delay to cycle 0.
func cycle_at(position: int) -> int:
	var pair := _odd + _even + 2 * gap
	var tick := mini(position, duration - 1)
	if tick < 0:
		@warning_ignore("integer_division")
		var left := -1 - 2 * ((-1 - tick) / pair)
		return left - 1 if tick < cycle_start(left) - gap else left
	@warning_ignore("integer_division")
	var right := 2 * (maxi(0, tick - delay - _whole + _even) / pair)
	return right if tick < cycle_start(right + 1) else right + 1


## When a frame starts to show in a cycle, or [constant ENDLESS] if it does not show there.
func showing_start(cycle: int, frame: int) -> int:
	var start := _origin(cycle) + _offset_of(frame, runs_backward(cycle))
	var from := maxi(cycle_start(cycle), first)
	return start if start >= from and start < mini(cycle_end(cycle), duration) else ENDLESS


## The showing, delay or gap at a position. [member duration] itself is in the last one.
func locate(position: int) -> _Span:
	var tick := mini(position, duration - 1)
	var cycle := cycle_at(tick)
	var start := cycle_start(cycle)
	var end := start + cycle_length(cycle)
	var origin := end - _whole if cycle > 0 else start
	var backward := runs_backward(cycle)
	# Clamping is what makes a delay or a gap hold the frame that touches it.
	var travelled := clampi(tick, start, end - 1) - origin

	var span := _Span.new()
	span.cycle = cycle
	span.frame = frame_ends.bsearch(_whole - 1 - travelled if backward else travelled, false)
	if tick < start:
		span.kind = _Span.Kind.GAP if cycle < 0 else _Span.Kind.DELAY
		span.start = start - gap if cycle < 0 else 0
		span.end = start
	elif tick >= end:
		span.kind = _Span.Kind.GAP
		span.start = end
		span.end = end + gap
	else:
		span.start = origin + _offset_of(span.frame, backward)
		span.end = span.start + frame_lengths[span.frame]
	span.end = mini(span.end, duration)
	return span


# In doubles, which cannot overflow.
func _finite_length() -> float:
	if options.has("repeat_for"):
		return delay + _Ticks.from_ms(options.repeat_for)
	var cycle: float = options.repeat - 1.0
	if cycle == 0.0:
		return delay + _whole
	var odds := floorf(cycle / 2.0) * _odd
	var evens := floorf((cycle - 1.0) / 2.0) * _even
	return delay + _whole + cycle * gap + odds + evens + (_odd if fmod(cycle, 2.0) else _even)


# When a cycle would start if pingpong left out no frame.
func _origin(cycle: int) -> int:
	return cycle_end(cycle) - _whole if cycle > 0 else cycle_start(cycle)


# How far from its cycle's origin a frame starts.
func _offset_of(frame: int, backward: bool) -> int:
	return _whole - frame_ends[frame] if backward else frame_ends[frame] - frame_lengths[frame]
