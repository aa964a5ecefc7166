@tool
class_name FlipbakePage
extends RefCounted
## One image of a [FlipbakeSpriteSet]'s atlas, or a map with the same layout. Only read it.

## The name of the PNG or WebP beside the blob.
var file: String
## In pixels.
var size: Vector2i
## The CRC-32 of the file as it was baked.
var checksum: int
## A summary of the pixels; empty in a blob that has none.
var fingerprint: String
## The file's contents, if they are embedded in the blob. There is then no file.
var bytes: PackedByteArray
## A [FlipbakePage] for each map, by name, such as [code]normal[/code].
var maps := {}
## What to draw: a [CanvasTexture] if the page has a normal map.
var texture: Texture2D
