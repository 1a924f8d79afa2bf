package org.halfplane.ui.view.data;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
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
    private static final int MOST_LINKS = 2;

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
        Map<Integer, List<WildCell>> byRow =
                cells.stream().collect(Collectors.groupingBy(WildCell::row, TreeMap::new, Collectors.toList()));
        Visibility.set(this, !cells.isEmpty());
        getChildren().setAll(Layouts.note("Left out for a wild cell:"));
        MenuButton more = Layouts.styled(new MenuButton(Formats.count(byRow.size() - MOST_LINKS, "more row")), "small");
        byRow.forEach((row, inRow) -> {
            Runnable showRow = () -> {
                display.tab().set(ActionTarget.Tab.TABLE);
                selection.selectedRow().set(row);
            };
            String text = inRow.get(0).describe() + (inRow.size() > 1 ? ", and " + (inRow.size() - 1) + " more" : "");
            if (getChildren().size() <= MOST_LINKS) {
                String all = inRow.stream().map(WildCell::describe).collect(Collectors.joining("\n"));
                Button link = Layouts.styled(Buttons.link("wild-row-" + row, text, all, showRow), "offer");
                link.setMinWidth(0);
                link.setWrapText(true);
                getChildren().add(link);
            } else {
                more.getItems().add(Buttons.item(text, showRow));
            }
        });
        if (!more.getItems().isEmpty()) {
            getChildren().add(more);
        }
    }
}
