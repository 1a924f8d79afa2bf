package org.halfplane.ui.view.data;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.problem.WildCell;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;

/** Names each wild cell, with a link to its row in the Table tab. */
final class WildCellLinks extends VBox {
    private static final int MOST_LINKS = 3;

    private final Selection selection;
    private final DisplayState display;

    WildCellLinks(WorkspaceEditor editor, Selection selection, DisplayState display) {
        this.selection = selection;
        this.display = display;
        editor.watch(
                now -> now.problem().table() == now.table()
                        ? now.problem().rows().wildCells()
                        : List.<WildCell>of(),
                this::show);
    }

    private void show(List<WildCell> cells) {
        Visibility.set(this, !cells.isEmpty());
        getChildren()
                .setAll(Layouts.note(
                        Formats.count(cells.size(), "wild cell") + ", left out of the fit and the scores:"));
        MenuButton more = Layouts.styled(new MenuButton(cells.size() - MOST_LINKS + " more"), "small");
        for (int i = 0; i < cells.size(); i++) {
            WildCell cell = cells.get(i);
            Runnable showRow = () -> {
                display.tab().set(ActionTarget.Tab.TABLE);
                selection.selectedRow().set(cell.row());
            };
            if (i < MOST_LINKS) {
                Button link = Buttons.link("wild-cell-" + i, cell.describe(), "Show " + cell.describe(), showRow);
                link.setMinWidth(0);
                getChildren().add(link);
            } else {
                more.getItems().add(Buttons.item(cell.describe(), showRow));
            }
        }
        if (cells.size() > MOST_LINKS) {
            getChildren().add(more);
        }
    }
}
