#nullable enable
using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace Flipbake
{
    /// <summary>One image of the atlas, with its maps.</summary>
    public sealed class Page : PageImage
    {
        internal Page(Tables tables, int row)
            : base(tables, row)
        {
            if (Width == 0 || Height == 0) throw FlipbakeException.Corrupt("page");
            var maps = new Dictionary<string, PageImage>();
            for (int map = tables.Page.Maps.Start(row); map < tables.Page.Maps.End(row); map++)
            {
                maps[tables.Text[tables.MapName[map]]] = new PageImage(tables, row, map);
            }
            Maps = new ReadOnlyDictionary<string, PageImage>(maps);
        }

        /// <summary>
        /// Further images with the same layout, by name, such as <c>normal</c>. None is premultiplied.
        /// </summary>
        public IReadOnlyDictionary<string, PageImage> Maps { get; }
    }
}
