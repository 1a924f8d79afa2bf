package org.halfplane.ui.view.regions;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.halfplane.model.Input;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.NumberField;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** A slider or a choice for each input that is off the axes, in rows of three. A list view keeps thousands of them fast. */
final class HeldInputs extends ListView<List<Input>> {
    private static final int ACROSS = 3;

    private final WorkspaceEditor editor;

    HeldInputs(WorkspaceEditor editor) {
        this.editor = editor;
        setId("held-inputs");
        getStyleClass().add("bare-list");
        setCellFactory(list -> new Row());
        setFocusTraversable(false);
        editor.watch(HeldInputs::offAxes, inputs -> {
            getItems().clear();
            for (int i = 0; i < inputs.size(); i += ACROSS) {
                getItems().add(inputs.subList(i, Math.min(inputs.size(), i + ACROSS)));
            }
            double rows = getItems().size() > 2 ? 2.4 : getItems().size();
            setStyle("-fx-pref-height: " + (3.7 * rows + 0.3) + "em; -fx-min-height: " + (3.7 * rows + 0.3) + "em");
        });
    }

    private static List<Input> offAxes(Workspace now) {
        return now.model().encoding().inputs().stream()
                .filter(input -> !input.name().equals(now.view().x())
                        && !input.name().equals(now.view().y()))
                .toList();
    }

    private void hold(Input input, double value, boolean isLast) {
        editor.drag("Hold " + input.name(), now -> now.withView(now.view().holding(input.name(), value)), isLast);
    }

    private final class Row extends ListCell<List<Input>> {
        private Subscription watching = Subscription.EMPTY;

        @Override
        protected void updateItem(@Nullable List<Input> inputs, boolean empty) {
            boolean same = inputs != null && inputs.equals(getItem()) && getGraphic() != null;
            super.updateItem(inputs, empty);
            if (same) {
                return;
            }
            watching.unsubscribe();
            watching = Subscription.EMPTY;
            setPrefWidth(0);
            HBox row = new HBox(16);
            for (int i = 0; inputs != null && i < ACROSS; i++) {
                VBox box = Layouts.growing(i < inputs.size() ? control(inputs.get(i)) : new VBox());
                box.setPrefWidth(1);
                box.setMinWidth(0);
                row.getChildren().add(box);
            }
            setGraphic(inputs == null ? null : row);
        }

        private VBox control(Input input) {
            var value = editor.workspaceProperty()
                    .map(now -> now.view().held().getOrDefault(input.name(), input.typical()));
            Label name = new Label(input.title());
            if (input.isCategory()) {
                List<String> labels = input.labels();
                var choice =
                        ComboBoxes.ofNames("held", input.name(), label -> hold(input, labels.indexOf(label), true));
                var held = value.map(at -> labels.get(Math.min(input.width() - 1, (int) Math.max(0, at))));
                watching = watching.and(held.subscribe(label -> ComboBoxes.select(choice, labels, label)));
                return new VBox(name, choice);
            }

            var scale = input.scale();
            Slider slider = new Slider(scale.straighten(input.min()), scale.straighten(input.max()), 0);
            slider.setBlockIncrement((slider.getMax() - slider.getMin()) / 50);
            slider.setAccessibleText(input.name());
            NumberField field =
                    new NumberField("held", input.name(), NumberField.Range.ANY, typed -> hold(input, typed, true));
            boolean[] setByProgram = {false};
            watching = watching.and(value.subscribe(at -> {
                field.show(at, input.describe(at));
                setByProgram[0] = true;
                slider.setValue(scale.straighten(at));
                setByProgram[0] = false;
            }));
            slider.valueProperty().subscribe((was, is) -> {
                if (!setByProgram[0]) {
                    hold(input, scale.unstraighten(is.doubleValue()), false);
                }
            });
            slider.valueChangingProperty().subscribe((was, is) -> editor.endDrag());
            return new VBox(Layouts.row(name, Layouts.spacer(), field), slider);
        }
    }
}
