package org.halfplane.ui.view.table;

import javafx.scene.control.TableCell;
import org.halfplane.data.Column;
import org.halfplane.data.NumberColumn;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;
import org.halfplane.workflow.results.RowAnswers;
import org.jspecify.annotations.Nullable;

/** A cell's text, and the style class that says what kind of cell it is. */
record StyledCellText(String text, String style) {
    static final StyledCellText NOTHING = new StyledCellText("", "plain");

    private static final int WIDEST = 11;

    static StyledCellText of(Column column, int row) {
        if (row >= column.size()) {
            return NOTHING;
        }
        String text = column.text(row);
        boolean marked = column instanceof NumberColumn numbers && numbers.limitSign(row) != LimitSign.NONE;
        if (text.isEmpty()) {
            text = marked ? "past limit" : "–";
        } else if (column instanceof NumberColumn numbers && !marked && text.length() > WIDEST) {
            text = Formats.number(numbers.written(row), 7);
        }
        return new StyledCellText(text, column.isMissing(row) ? "quiet" : marked ? "flagged" : "plain");
    }

    static StyledCellText use(RowAnswers all, int row) {
        return new StyledCellText(all.use(row), all.isUsed(row) ? "quiet" : "flagged");
    }

    static final class Cell extends TableCell<Integer, StyledCellText> {
        private String style = StyledCellText.NOTHING.style();

        @Override
        protected void updateItem(@Nullable StyledCellText item, boolean empty) {
            super.updateItem(item, empty);
            StyledCellText shown = item == null || empty ? StyledCellText.NOTHING : item;
            setText(shown.text());
            if (!shown.style().equals(style)) {
                getStyleClass().remove(style);
                style = shown.style();
                getStyleClass().add(style);
            }
        }
    }
}
