#nullable enable

namespace Flipbake
{
    /// <summary>A column that gives each of its rows some consecutive rows of another table.</summary>
    internal readonly struct Runs
    {
        private readonly int[] _ends;

        public Runs(int[] ends) => _ends = ends;

        public int Start(int row) => row > 0 ? _ends[row - 1] : 0;

        public int End(int row) => _ends[row];

        public int Count(int row) => End(row) - Start(row);
    }
}
