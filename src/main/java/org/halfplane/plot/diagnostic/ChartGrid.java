package org.halfplane.plot.diagnostic;

import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.plot.Box;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;

/** Small charts side by side, each under its own heading. */
public record ChartGrid(int count, int columns) {
    private static final double HEADING = 18;

    /** As many across as fit a width, in rows that are evenly filled. */
    public static ChartGrid fitting(double width, double narrowest, int count) {
        int most = (int) Math.max(1, width / narrowest);
        int rows = Math.max(1, (count + most - 1) / most);
        return new ChartGrid(count, Math.max(1, (count + rows - 1) / rows));
    }

    public int rows() {
        return (count + columns - 1) / columns;
    }

    List<Box> cells(Box area) {
        double width = area.width() / columns;
        double height = area.height() / rows();
        return IntStream.range(0, count)
                .mapToObj(i -> new Box(
                        area.left() + i % columns * width,
                        area.top() + Math.floorDiv(i, columns) * height,
                        width,
                        height))
                .toList();
    }

    /** Writes a title, with a quieter detail after it, and returns the rest of the area. */
    static Box drawHeading(Surface surface, Box area, String title, String detail) {
        TextStyle strong =
                TextStyle.of(surface.palette().foreground()).sized(12.5).bolded();
        TextStyle quiet = TextStyle.of(surface.palette().muted());
        // A short detail, such as a profile's value, matters more than the end of a long name.
        double kept = detail.isEmpty() ? 0 : Math.min(area.width() / 3, surface.width(quiet, detail) + 4);
        String shown = surface.truncate(strong, title, area.width() - 12 - kept);
        double taken = surface.width(strong, shown) + 11;
        surface.text(strong, shown, area.left() + 4, area.top() + HEADING / 2);
        surface.text(
                quiet,
                surface.truncate(quiet, detail, area.width() - taken - 4),
                area.left() + taken,
                area.top() + HEADING / 2);
        return area.inset(HEADING, 0, 0, 0);
    }
}
