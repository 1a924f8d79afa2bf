package org.halfplane.plot.diagnostic;

import java.util.List;
import org.halfplane.evaluate.ConfusionMatrix;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;
import org.halfplane.text.Formats;

/**
 * The confusion matrix. Each true class is a row, shaded by its shares, so that a rare class is as plain as a common one.
 *
 * @param amounts what the cells hold: "rows" or "yields"
 */
public record ConfusionFigure(ConfusionMatrix confusion, List<String> names, String amounts) implements Figure<Box> {
    @Override
    public Box draw(Surface surface) {
        Palette palette = surface.palette();
        TextStyle quiet = TextStyle.of(palette.muted());
        TextStyle title = TextStyle.of(palette.foreground()).sized(13).centred();
        int classes = names.size();
        Box area = ChartGrid.drawHeading(surface, surface.area(), "Confusion matrix", amounts);
        // Two names fit along the side; more are written across.
        boolean turned = classes == 2;
        double widest = names.stream()
                .mapToDouble(name -> surface.width(quiet, name))
                .max()
                .orElse(0);
        double side = turned ? 12 : Math.min(widest, area.width() / 4);
        Box matrix = surface.snap(area.inset(8, 10, 42, side + 30));
        double width = matrix.width() / classes;
        double height = matrix.height() / classes;
        for (int actual = 0; actual < classes; actual++) {
            for (int predicted = 0; predicted < classes; predicted++) {
                Box cell = new Box(matrix.left() + predicted * width, matrix.top() + actual * height, width, height);
                drawCell(surface, cell, actual, predicted);
            }
        }
        for (int k = 0; k < classes; k += (int) Math.ceil(13 / height)) {
            TextStyle type = turned ? quiet.sized(11).centred().rotated() : quiet.rightAligned();
            String name = surface.truncate(type, names.get(k), turned ? height : side);
            surface.text(type, name, matrix.left() - (turned ? 10 : 5), matrix.top() + (k + 0.5) * height);
        }
        int every = (int) Math.ceil(20 / width);
        for (int k = 0; k < classes; k += every) {
            String name = surface.truncate(quiet, names.get(k), every * width - 3);
            surface.text(quiet.centred(), name, matrix.left() + (k + 0.5) * width, matrix.bottom() + 13);
        }
        surface.text(title, "predicted", matrix.centreX(), matrix.bottom() + 32);
        surface.text(title.rotated(), "true class", area.left() + 12, matrix.centreY());
        return matrix;
    }

    private void drawCell(Surface surface, Box cell, int actual, int predicted) {
        Palette palette = surface.palette();
        double amount = confusion.weight(actual, predicted);
        double share = amount / confusion.total(actual);
        int empty = Colours.mix(palette.background(), palette.gridLine(), 0.22);
        double depth = share > 0 ? 0.06 + 0.36 * Math.sqrt(Math.min(1, share)) : 0;
        surface.fill(Colours.mix(empty, palette.ofClass(predicted), depth), cell.inset(cell.width() > 12 ? 1 : 0));
        TextStyle type = TextStyle.of(amount == 0 ? palette.muted() : palette.foreground())
                .centred();
        String text = Formats.number(amount, 3);
        if (cell.height() >= 38 && cell.width() >= 48) {
            surface.text(type.sized(14).bolded(), Formats.precisePercent(share), cell.centreX(), cell.centreY() - 8);
            surface.text(type, text, cell.centreX(), cell.centreY() + 9);
        } else if (cell.height() >= 11 && surface.width(type.sized(11), text) < cell.width()) {
            surface.text(type.sized(11), text, cell.centreX(), cell.centreY());
        }
    }
}
