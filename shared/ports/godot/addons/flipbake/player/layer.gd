@tool
class_name FlipbakeLayer
extends RefCounted
## What to draw of the body or of one part, with trim, offset, facing and flips applied.

## The slot that the part is in; empty for the body.
var slot: StringName
## Whether this is the body.
var is_body: bool
## The drawing's number in the set.
var sprite: int
## Its page's place in [member FlipbakeSpriteSet.pages].
var page: int
## That page's texture.
var texture: Texture2D
## Where the drawing lies in the page. It has no area if the frame is blank.
var region: Rect2
## The rectangle to fill, in pixels from the pivot.
var rect: Rect2
## Whether to mirror the drawing from left to right within [member rect].
var flip_x: bool
## Whether to mirror the drawing from top to bottom within [member rect].
var flip_y: bool
## How far to turn [member rect] clockwise about [member origin]. Only a part on a point turns.
var angle_degrees: float
## Where the drawing's own pivot is.
var origin: Vector2
