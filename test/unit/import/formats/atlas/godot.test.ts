import { expect, test } from 'vitest';
import { lettersOf, read, SAMPLES } from './fixtures.ts';

/** Each animation's name, style and repeat, and each of its frames as letters, milliseconds and pivot. */
async function played(text: string) {
  const { images, animated, notices } = await read(text);
  expect(notices).toEqual([]);
  const frameAt = (at) => `${lettersOf(images[at])} ${animated.frames[at].duration} ${animated.frames[at].pivot}`;
  return animated.clips.map(({ name, style, repeat, frames }) => [name, style, repeat, ...frames.map(frameAt)]);
}

test('Godot 4 has margins, whole images, empty frames, and durations for each animation', async () => {
  expect(await played(SAMPLES.godot)).toEqual([
    ['é (it\'s "on"; go)', 'loop', 1, '.abc/.def/.... 150 2,1.5', '. 100 0,0', 'abcda/defeb/...fc 100 2.5,1.5'],
    ['idle', 'loop', 'forever', '.abc/.def/.... 200 2,1.5'],
  ]);
});

test('Godot 3 lists bare textures, and numbers its resources of each kind apart', async () => {
  const text = `[gd_resource type="SpriteFrames" load_steps=3 format=2]
[ext_resource path="page.png" type="Texture" id=1]
[sub_resource type="AtlasTexture" id=1]
flags = 4
atlas = ExtResource( 1 )
region = Rect2( 1, 0, 1, 0 )
[resource]
animations = [ {
"frames": [ SubResource( 1 ), null, SubResource( 1 ) ],
"loop": true,
"name": "run",
"speed": 8.0
} ]`;
  expect(await played(text)).toEqual([
    ['run', 'loop', 'forever', 'b/e/. 125 0.5,1.5', '. 125 0,0', 'b/e/. 125 0.5,1.5'],
  ]);
});

test('a scene names its animations after their nodes if it has several, whatever else it holds', async () => {
  const frames = (id, loop) => `[sub_resource type="SpriteFrames" id="${id}"]
animations = [{"frames": [{"duration": 1.0, "texture": ExtResource("1")}], "loop": ${loop}, "name": &"default", "speed": 4.0}]
[node name="${id}Node" type="AnimatedSprite2D" parent="."]
sprite_frames = SubResource("${id}")
limit = -inf
text = "two
[b]lines[/b]"
`;
  const head = '[gd_scene format=4]\n[ext_resource type="Texture2D" path="page.png" id="1"]\n';
  expect((await played(head + frames('a', 0) + frames('b', 2))).map((clip) => clip.slice(0, 3))).toEqual([
    ['aNode default', 'loop', 1],
    ['bNode default', 'pingpong', 'forever'],
  ]);
  expect((await played(head + frames('a', 1)))[0].slice(0, 3)).toEqual(['default', 'loop', 'forever']);
});

test('an animation that stands still loses its durations, with a notice', async () => {
  const { animated, notices } = await read(SAMPLES.godot.replace('5.0', '0.0'));
  expect(animated.frames[animated.clips[1].frames[0]].duration).toBeUndefined();
  expect(notices).toEqual([expect.stringContaining('were dropped: frame "idle 0"')]);
});
