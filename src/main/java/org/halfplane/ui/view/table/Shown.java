package org.halfplane.ui.view.table;

import javafx.scene.control.TableCell;
import org.halfplane.data.CellRule.Mark;
import org.halfplane.data.Column;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Words;
import org.jspecify.annotations.Nullable;

/** A cell's text, and the style class that says what kind of cell it is. */
record Shown(String text, String style) {
    static final Shown NOTHING = new Shown("", "plain");

    private static final int WIDEST = 11;

    static Shown of(Column column, int row) {
        if (row >= column.size()) {
            return NOTHING;
        }
        String text = column.text(row);
        boolean marked = column instanceof NumberColumn numbers && numbers.mark(row) != Mark.NONE;
        if (text.isEmpty()) {
            text = marked ? "past limit" : "–";
        } else if (column instanceof NumberColumn numbers && !marked && text.length() > WIDEST) {
            text = Words.number(numbers.written(row), 7);
        }
        return new Shown(text, column.isMissing(row) ? "quiet" : marked ? "flagged" : "plain");
    }

    static final class Cell extends TableCell<Integer, Shown> {
        private String style = Shown.NOTHING.style();

        @Override
        protected void updateItem(@Nullable Shown item, boolean empty) {
            super.updateItem(item, empty);
            Shown shown = item == null || empty ? Shown.NOTHING : item;
            setText(shown.text());
            if (!shown.style().equals(style)) {
                getStyleClass().remove(style);
                style = shown.style();
                getStyleClass().add(style);
            }
        }
    }
}
