package org.halfplane.plot.diagnostic;

import java.util.List;
import java.util.stream.DoubleStream;
import org.halfplane.evaluate.PermutationImportance;
import org.halfplane.model.Model;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Figure;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;
import org.halfplane.text.Formats;

/** Draws a bar for each input's permutation importance, with its standard deviation over the shuffles. */
public record ImportanceFigure(Model model, int answer, List<PermutationImportance> ranked) implements Figure<Box> {
    private static final double BAR = 19;
    private static final double NARROWEST = 300;

    /** A long list of inputs is split into several columns. */
    private ChartGrid columns(double width) {
        int most = (int) Math.max(1, Math.min(width / NARROWEST, Math.ceil(ranked.size() / 6.0)));
        return new ChartGrid(ranked.size(), most);
    }

    public double height(double width) {
        return 30 + BAR * columns(width).rows();
    }

    @Override
    public Box draw(Surface surface) {
        Palette palette = surface.palette();
        String loss =
                model.classifies() ? "log-loss" : "RMSE of " + model.target().judgedName(answer);
        Box area = ChartGrid.drawHeading(
                surface, surface.area(), "Importance", "rise in " + loss + " when the input is shuffled");
        ChartGrid columns = columns(area.width());
        double width = area.width() / columns.columns();
        TextStyle style = surface.plainText().rightAligned();
        List<String> names = model.encoding().names();

        double label =
                Math.min(0.55 * width, surface.widest(style, ranked.stream().map(one -> names.get(one.input()))));
        DoubleStream lengths = ranked.stream().mapToDouble(one -> one.lossIncrease() + one.spread());
        double longest = lengths.max().orElse(0);
        double unit = longest > 0 ? (width - label - 58) / longest : 0;
        for (int i = 0; i < ranked.size(); i++) {
            PermutationImportance one = ranked.get(i);
            double zero = area.left() + Math.floorDiv(i, columns.rows()) * width + label + 12;
            double y = area.top() + 4 + (i % columns.rows() + 0.5) * BAR;
            double start = zero + unit * Math.max(0, one.lossIncrease() - one.spread());
            double end = zero + unit * Math.max(0, one.lossIncrease() + one.spread());
            surface.text(style, names.get(one.input()), zero - 7, y, label);
            surface.line(LineStyle.of(palette.gridLine(), 1), zero, y - BAR / 2, zero, y + BAR / 2);
            Box bar = new Box(zero, y - 6, unit * Math.max(0, one.lossIncrease()), 12);
            surface.fill(Colours.fade(palette.accent(), 0.6), bar);
            surface.line(LineStyle.of(palette.foreground(), 1), start, y, end, y);
            surface.text(surface.mutedText(), Formats.toPlaceOf(one.lossIncrease(), longest, 3), end + 5, y);
        }
        return area;
    }
}
