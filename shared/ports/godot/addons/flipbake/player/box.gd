@tool
class_name FlipbakeBox
extends RefCounted
## A box of the frame on show, with facing and flips applied.

## In pixels from the pivot.
var rect: Rect2
## What the artist attached: strings, booleans and floats, by name. It is read-only.
var values: Dictionary
