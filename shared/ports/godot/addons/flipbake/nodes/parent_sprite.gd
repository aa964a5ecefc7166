@tool
extends RefCounted
## Ties an area or a marker to the sprite that is its parent.


## Returns [code]null[/code] for any other parent. In the editor, so is a sprite that a script
## extends without [code]@tool[/code], since none of its code runs there.
static func of(child: Node) -> FlipbakeSprite2D:
	var sprite := child.get_parent() as FlipbakeSprite2D
	if sprite and Engine.is_editor_hint() and not (sprite.get_script() as Script).is_tool():
		return null
	return sprite


## Call it as [param child] enters and exits the tree.
static func set_following(
		child: Node, is_following: bool, on_pose_changed: Callable, on_set_changed: Callable
) -> void:
	var parent := child.get_parent()
	if parent is FlipbakeSprite2D:
		var method := &"connect" if is_following else &"disconnect"
		parent.call(method, &"_pose_changed", on_pose_changed)
		parent.call(method, &"sprite_set_changed", on_set_changed)


## For a child to which [method of] gives no sprite.
static func get_warning(child: Node) -> String:
	if child.get_parent() is FlipbakeSprite2D:
		return "Add @tool to the parent's script to see this node follow it in the editor."
	return "This node only works as a child of a FlipbakeSprite2D."
