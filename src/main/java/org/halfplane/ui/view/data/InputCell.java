package org.halfplane.ui.view.data;

import java.util.List;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListCell;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.layout.HBox;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.state.tabs.DataActions.Form;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One column in the list of inputs: its tick, and a menu to use it as it is, logged or as a category. */
final class InputCell extends ListCell<InputCell.Entry> {
    private static final int LINE_CHARS = 25;

    /** @param reason empty unless the column is better left out */
    record Entry(String name, boolean numeric, boolean ticked, Form form, String range, String reason) {}

    private final DataActions dataActions;
    private final CheckBox tick = new CheckBox();
    private final Button detail = Buttons.link("input-form", "", "", this::offerForms);
    private final HBox row = Layouts.row(tick, Layouts.spacer(), detail);

    InputCell(DataActions dataActions) {
        this.dataActions = dataActions;
        setPrefWidth(0);
        tick.setMnemonicParsing(false);

        tick.setOnAction(event -> dataActions.setInputs(List.of(getItem().name()), tick.isSelected()));

        detail.setGraphic(new FontIcon(Feather.CHEVRON_DOWN));
        detail.setMaxWidth(USE_PREF_SIZE);
    }

    @Override
    protected void updateItem(@Nullable Entry entry, boolean empty) {
        super.updateItem(entry, empty);
        setGraphic(entry == null || empty ? null : row);
        if (entry == null || empty) {
            return;
        }
        tick.setText(entry.name());
        tick.setSelected(entry.ticked());
        String warning = entry.reason().isEmpty() ? "" : "\nNot an input by default: " + entry.reason();
        Buttons.hint(tick, entry.name() + ": " + entry.range() + warning);
        // If both do not fit, show the name alone. The tooltip still gives the range.
        String range = entry.name().length() + entry.range().length() > LINE_CHARS ? "" : entry.range();
        String form =
                entry.form() == Form.CATEGORY ? "category" : ((entry.form() == Form.LOG ? "log " : "") + range).strip();
        detail.setText(
                entry.reason().isEmpty() || (entry.ticked() && entry.form() != Form.PLAIN) ? form : entry.reason());
        Buttons.hint(detail, entry.range() + "\nTake it as it is, as a logarithm or as a category");
        detail.setMouseTransparent(!entry.numeric());
        detail.setFocusTraversable(entry.numeric());
        detail.getGraphic().setVisible(entry.numeric());
        Layouts.setStyle(detail, "reason", !entry.reason().isEmpty());
        Layouts.setStyle(detail, "changed", entry.form() != Form.PLAIN);
    }

    private void offerForms() {
        Entry entry = getItem();
        ContextMenu menu = new ContextMenu();
        for (Form form : Form.values()) {
            String title = switch (form) {
                case PLAIN -> "As it is";
                case LOG -> "Logarithm";
                case CATEGORY -> "Category";
            };
            RadioMenuItem item = new RadioMenuItem(title);
            item.setId("form-" + Formats.word(form));
            item.setSelected(form == entry.form());
            item.setOnAction(event -> dataActions.setForm(List.of(entry.name()), form));
            menu.getItems().add(item);
        }
        menu.show(detail, Side.BOTTOM, 0, 0);
    }
}
