// Times the contenders by turns on a workload from `test/bench/csharp.bench.ts`, which also judges their frames.
using System.Diagnostics;
using System.Text.Json;
using Flipbake.Bench;

Workload work = JsonSerializer.Deserialize<Workload>(Console.OpenStandardInput(), JsonSerializerOptions.Web)!;
(string Name, IContender Contender)[] contenders =
[
    ("structs", new Structs(work)),
    ("ownLists", new Classes(work, sharesLists: false)),
    ("sharedLists", new Classes(work, sharesLists: true)),
    ("floor", new Floor(work)),
];

var samples = contenders.ToDictionary(each => each.Name, _ => new List<double>());
for (int round = 0; round < work.Rounds; round++)
{
    for (int turn = 0; turn < contenders.Length; turn++)
    {
        (string name, IContender contender) = contenders[(round + turn) % contenders.Length];
        long start = Stopwatch.GetTimestamp();
        for (int step = 0; step < work.Steps; step++) contender.Step(work.StepMs);
        samples[name].Add(Stopwatch.GetElapsedTime(start).TotalNanoseconds / work.Steps / work.Instances.Length);
    }
}

var results =
    contenders.ToDictionary(each => each.Name, each => new { Samples = samples[each.Name], each.Contender.Frames });
Console.WriteLine(JsonSerializer.Serialize(results, JsonSerializerOptions.Web));
