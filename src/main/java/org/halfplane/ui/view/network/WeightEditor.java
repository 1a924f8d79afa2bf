package org.halfplane.ui.view.network;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.halfplane.geometry.ForwardPass;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.net.Shape;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.NumberField;
import org.halfplane.ui.view.controls.PopOver;
import org.halfplane.workflow.edit.HandEdits;
import org.jspecify.annotations.Nullable;

/** Every weight and threshold of one hidden node or output, to read and to type. */
final class WeightEditor extends VBox {
    private static final int MOST_ROWS = 9;

    /** @param position its index in the network's weights */
    private record Weight(String of, int position) {}

    private final WorkspaceEditor editor;
    private final ListView<Weight> list = Layouts.styled(new ListView<>(), "bare-list");
    private final Label formula = Layouts.note("");
    private final List<Row> rows = new ArrayList<>();

    /** Opens on a hidden node, or with {@link Selection#NONE} on the output that is shown. */
    static void open(WorkspaceEditor editor, int node, Node anchor) {
        Model model = editor.workspace().model();
        int unit = node >= 0
                ? node
                : model.network().hidden() + editor.workspace().view().answer();
        WeightEditor panel = new WeightEditor(editor, model, unit);
        var popOver = PopOver.show(anchor, panel);
        Subscription following = editor.workspaceProperty().subscribe(now -> {
            if (now.model().network().shape().equals(model.network().shape())
                    && now.model().encoding().equals(model.encoding())) {
                panel.rows.forEach(Row::refresh);
            } else {
                popOver.hide();
            }
        });
        popOver.showingProperty().subscribe((was, is) -> following.unsubscribe());
    }

    /** {@code first} is the unit to show, counting the hidden nodes and then the outputs. */
    private WeightEditor(WorkspaceEditor editor, Model model, int first) {
        super(8);
        this.editor = editor;
        setId("weights");
        setPrefWidth(300);
        Shape shape = model.network().shape();
        List<String> outputs = model.target().names();
        int hidden = shape.hidden();
        Function<Integer, String> title = u -> u < hidden ? Model.nodeName(u) : "Output: " + outputs.get(u - hidden);
        List<Integer> units =
                IntStream.range(0, hidden + shape.outputs()).boxed().toList();
        var unit = ComboBoxes.of("weights-of", "Whose weights", units, title, u -> list(model, u));
        list.setFixedCellSize(34);
        list.setCellFactory(view -> {
            Row row = new Row();
            rows.add(row);
            return row;
        });
        unit.setValue(first);
        getChildren().addAll(unit, formula, list);
    }

    private void list(Model model, int unit) {
        Shape shape = model.network().shape();
        boolean hidden = unit < shape.hidden();
        List<String> names = new ArrayList<>();
        if (hidden || shape.hidden() == 0) {
            for (Input input : model.encoding().inputs()) {
                for (int f = 0; f < input.width(); f++) {
                    names.add(
                            input.isCategory()
                                    ? input.featureName(f)
                                    : ForwardPass.scaled(input.scale(), input.name()));
                }
            }
        } else {
            IntStream.range(0, shape.hidden()).forEach(j -> names.add(Model.nodeName(j)));
        }
        names.add("threshold");
        int at = hidden ? shape.hiddenAt(unit) : shape.outputAt(unit - shape.hidden());
        var weights = IntStream.range(0, names.size()).mapToObj(i -> new Weight(names.get(i), at + i));
        list.getItems().setAll(weights.toList());
        list.setPrefHeight(34 * Math.min(MOST_ROWS, names.size()) + 4);
        String term = hidden || shape.hidden() == 0 ? "input" : "r";
        formula.setText((hidden ? "q" : "z") + " = Σ weight · " + term + " + threshold");
    }

    private final class Row extends ListCell<Weight> {
        private final Label name = new Label();
        private final NumberField field = new NumberField("weight", "Weight", NumberField.Range.ANY, this::set);
        private final HBox content = Layouts.row(name, Layouts.spacer(), Layouts.styled(field, "wide"));

        private void set(double value) {
            Weight weight = getItem();
            if (weight != null) {
                editor.edit("Type a weight", now -> HandEdits.setWeight(now, weight.position(), value));
            }
        }

        void refresh() {
            Weight weight = getItem();
            double[] weights = editor.network().weights();
            if (weight != null && weight.position() < weights.length) {
                name.setText(weight.of());
                field.setAccessibleText(weight.of());
                field.show(weights[weight.position()], Formats.number(weights[weight.position()], 5));
            }
        }

        @Override
        protected void updateItem(@Nullable Weight weight, boolean empty) {
            super.updateItem(weight, empty);
            setPrefWidth(0);
            setGraphic(weight == null ? null : content);
            refresh();
        }
    }
}
