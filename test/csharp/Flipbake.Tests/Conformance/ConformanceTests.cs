using Xunit.Sdk;

namespace Flipbake.Tests.Conformance;

public class ConformanceTests
{
    private static readonly string CasesFolder = Path.Combine(Fixtures.Folder, "cases");

    public static TheoryData<string> Files => [.. Directory.GetFiles(CasesFolder).Select(path => Path.GetFileName(path))];

    [Theory]
    [MemberData(nameof(Files))]
    public void Passes(string file)
    {
        List<object?> cases = Tree.List(Tree.Parse(File.ReadAllText(Path.Combine(CasesFolder, file))));
        Assert.NotEmpty(cases);
        string[] failures = [.. cases.Select(each => Record.Exception(() => Run.Case(each))?.Message).OfType<string>()];
        Assert.True(failures.Length == 0, string.Join('\n', failures));
    }

    [Theory]
    [InlineData("""{"call":["fly"]}""")]
    [InlineData("""{"call":["update",1,2]}""")]
    [InlineData("""{"call":["update",1],"colour":1}""")]
    [InlineData("""{"call":["update",1],"state":{"colour":1}}""")]
    [InlineData("""{"call":["configure",{"colour":1}]}""")]
    [InlineData("""{"call":["on","colour"],"listener":[]}""")]
    public void TheRunnerRefusesWhatItDoesNotKnow(string step) =>
        Assert.Throws<InvalidDataException>(() => RunStep(step));

    [Theory]
    [InlineData("""{"call":["seek",100],"state":{"frame":0}}""")]
    [InlineData("""{"call":["seek",100],"error":"bad-argument"}""")]
    [InlineData("""{"call":["seek",100],"motion":[1,0]}""")]
    [InlineData("""{"call":["boxCount","hit"],"result":1}""")]
    [InlineData("""{"call":["update",1000]}""")]
    public void TheRunnerFailsAWrongAnswer(string step) => Assert.Throws<FailException>(() => RunStep(step));

    private static void RunStep(string step) =>
        Run.Case(Tree.Parse($$"""{"name":"planted","blob":"blobs/hero.flipbin","steps":[{{step}}]}"""));
}
