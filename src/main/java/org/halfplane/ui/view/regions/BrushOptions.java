package org.halfplane.ui.view.regions;

import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.halfplane.model.Target;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.files.ExportActions;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.state.pointer.PlotPointer.Tool;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;

/** The class or value that the brush paints, and the button that saves the points. */
final class BrushOptions extends HBox {
    BrushOptions(WorkspaceEditor editor, ExportActions exports, PlotPointer pointer) {
        getStyleClass().add("row");
        ComboBox<String> label = Layouts.withId("brush", new ComboBox<>());
        label.setAccessibleText("What is painted");
        label.setEditable(true);
        label.setPrefWidth(150);
        var painted = pointer.brush().labelProperty();
        label.getEditor().textProperty().bindBidirectional(painted);
        label.disableProperty().bind(pointer.toolProperty().isEqualTo(Tool.ERASE));
        Label title = Layouts.unshrinkable(new Label());
        editor.watch(BrushOptions::classes, classes -> {
            String typed = painted.get();
            boolean related = classes.stream().anyMatch(label.getItems()::contains);
            title.setText(classes.isEmpty() ? "Value" : "Class");
            label.getItems().setAll(classes);
            label.setValue(related ? typed : classes.isEmpty() ? "" : classes.get(0));
            painted.set(label.getValue());
        });
        var save = Buttons.button("save-points", "Save points…", "Save the table as CSV", exports::points);
        var hint = Layouts.label("", "note");
        editor.watch(BrushOptions::advice, hint::setText);

        getChildren().addAll(title, label, hint, Layouts.spacer(), save);
    }

    private static List<String> classes(Workspace now) {
        return now.model().target() instanceof Target.Classes classes ? classes.names() : List.of();
    }

    private static String advice(Workspace now) {
        if (Painting.lacksAClass(now)) {
            return now.table().rows() == 0
                    ? "Click or drag in the plot to paint."
                    : "Now choose another class, and paint it.";
        }
        return (now.model().target() instanceof Target.Classes ? "Type a name for a new class. " : "")
                + "Your file is not changed.";
    }
}
