@tool
extends ImageTexture
## A premultiplied page with its colors divided by their alpha again.
##
## Godot's materials, [member CanvasItem.modulate] and lights all expect straight alpha. Blending
## the page as premultiplied would also glow, since the importer colors its clear pixels.

const _META := &"_flipbake_straight"
const _TILE := 32


## The sets on an atlas share one copy. It follows [param page] when the editor imports that again.
static func of(page: Texture2D) -> Texture2D:
	# An export for a dedicated server has no pixels.
	if page is PlaceholderTexture2D:
		return page
	if not page.has_meta(_META):
		var straight := new()
		straight._convert(weakref(page))
		page.changed.connect(straight._convert.bind(weakref(page)))
		page.set_meta(_META, straight)
	return page.get_meta(_META)


func _convert(page: WeakRef) -> void:
	var image: Image = page.get_ref().get_image().duplicate()
	var had_mipmaps := image.has_mipmaps()
	image.decompress()
	image.clear_mipmaps()
	image.convert(Image.FORMAT_RGBA8)
	for y: int in range(0, image.get_height(), _TILE):
		for x: int in range(0, image.get_width(), _TILE):
			var tile := image.get_region(Rect2i(x, y, _TILE, _TILE))
			# The engine tells a tile with no soft pixel far faster than a script could.
			if tile.detect_alpha() == Image.ALPHA_BLEND:
				image.blit_rect(_divided(tile), Rect2i(0, 0, _TILE, _TILE), Vector2i(x, y))
	image.fix_alpha_edges()
	if had_mipmaps:
		image.generate_mipmaps()
	set_image(image)


static func _divided(tile: Image) -> Image:
	var bytes := tile.get_data()
	for at: int in range(0, bytes.size(), 4):
		var alpha := bytes[at + 3]
		if alpha > 0 and alpha < 255:
			for channel: int in range(at, at + 3):
				bytes[channel] = mini(roundi(bytes[channel] * 255.0 / alpha), 255)
	return Image.create_from_data(_TILE, _TILE, false, Image.FORMAT_RGBA8, bytes)
