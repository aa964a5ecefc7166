// Does what job.json asks in a real MonoGame, and writes report.json. The tests that start it judge the report.
using System.Text.Json;
using Flipbake.MonoGame.Rig;

Job job = JsonSerializer.Deserialize<Job>(File.ReadAllText("job.json"), JsonSerializerOptions.Web)!;
var report = new Dictionary<string, object?>();
if (job.Keys.Length > 0)
{
    using var yard = new ScriptedYard(job.Keys);
    report["yard"] = yard.Play();
}
else
{
    using var game = new RigGame(job, report);
    game.RunOneFrame();
}
File.WriteAllText("report.json", JsonSerializer.Serialize(report, JsonSerializerOptions.Web));
