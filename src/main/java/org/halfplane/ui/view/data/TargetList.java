package org.halfplane.ui.view.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;

/** The columns that one network could also predict, each with a tick. */
final class TargetList extends ListView<String> {
    /** The half-visible row shows that the list goes on. */
    private static final double MOST_ROWS = 10.5;

    private final List<String> chosen;
    private final Consumer<List<String>> changed;

    TargetList(List<String> columns, List<String> targets, Consumer<List<String>> changed) {
        super(FXCollections.observableArrayList(columns));
        this.changed = changed;
        chosen = new ArrayList<>(targets);
        setId("other-targets");
        setAccessibleText("Also predict");
        setFocusTraversable(false);
        setStyle("-fx-fixed-cell-size: 2em; -fx-pref-width: 16em; -fx-pref-height: "
                + (2 * Math.min(MOST_ROWS, columns.size()) + 0.3) + "em;");
        setCellFactory(list -> new TickCell());
    }

    private final class TickCell extends ListCell<String> {
        private final CheckBox tick = new CheckBox();

        TickCell() {
            setPrefWidth(0);
            tick.setMnemonicParsing(false);
            tick.setOnAction(event -> {
                chosen.remove(getItem());
                if (tick.isSelected()) {
                    chosen.add(getItem());
                }
                changed.accept(List.copyOf(chosen));
            });
        }

        @Override
        protected void updateItem(@Nullable String name, boolean empty) {
            super.updateItem(name, empty);
            setGraphic(name == null ? null : tick);
            tick.setText(name);
            tick.setSelected(chosen.contains(name));
        }
    }
}
