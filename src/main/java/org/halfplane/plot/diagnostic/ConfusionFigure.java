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
 * Draws the confusion matrix. Cells are shaded by their share of the true class, so rare classes show clearly.
 *
 * @param amounts what the cells hold: "rows" or "yields"
 */
public record ConfusionFigure(ConfusionMatrix confusion, List<String> names, String amounts) implements Figure<Box> {
    @Override
    public Box draw(Surface surface) {

        TextStyle muted = surface.mutedText();
        TextStyle title = surface.plainText().sized(13).centred();
        int classes = names.size();
        Box area = ChartGrid.drawHeading(surface, surface.area(), "Confusion matrix", amounts);
        // Two class names fit when rotated along the side. With more, they are written horizontally.
        boolean rotated = classes == 2;

        double side = rotated ? 12 : Math.min(surface.widest(muted, names.stream()), area.width() / 4);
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
            TextStyle style = rotated ? muted.sized(11).centred().rotated() : muted.rightAligned();
            String name = surface.truncate(style, names.get(k), rotated ? height : side);
            surface.text(style, name, matrix.left() - (rotated ? 10 : 5), matrix.top() + (k + 0.5) * height);
        }
        int every = (int) Math.ceil(20 / width);
        for (int k = 0; k < classes; k += every) {
            String name = surface.truncate(muted, names.get(k), every * width - 3);
            surface.text(muted.centred(), name, matrix.left() + (k + 0.5) * width, matrix.bottom() + 13);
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
        TextStyle style = TextStyle.of(amount == 0 ? palette.muted() : palette.foreground())
                .centred();
        String text = Formats.number(amount, 3);
        if (cell.height() >= 38 && cell.width() >= 48) {
            surface.text(style.sized(14).bolded(), Formats.precisePercent(share), cell.centreX(), cell.centreY() - 8);
            surface.text(style, text, cell.centreX(), cell.centreY() + 9);
        } else if (cell.height() >= 11 && surface.width(style.sized(11), text) < cell.width()) {
            surface.text(style.sized(11), text, cell);
        }
    }
}
