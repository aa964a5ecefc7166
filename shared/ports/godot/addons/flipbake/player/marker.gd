@tool
class_name FlipbakeMarker
extends RefCounted
## A marker on a frame. You may keep it.

## The name that the artist gave it.
var name: StringName
## A string, a boolean, a float or [code]null[/code].
var payload: Variant
## The animation that it is in. After a long step, that may no longer be the current one.
var animation: StringName
## The frame that it is on.
var frame: int
## The cycle in which that frame showed.
var cycle: int
## A file for [method FlipbakeSpriteSet.get_sound]; empty for none.
var sound: String
## What to spawn, or [code]null[/code].
var effect: FlipbakeEffect
