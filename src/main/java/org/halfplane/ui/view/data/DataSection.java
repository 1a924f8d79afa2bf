package org.halfplane.ui.view.data;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.halfplane.data.Split;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;

/** The table's name, what is predicted from what, and the scaling. */
public final class DataSection extends VBox {
    private final WorkspaceEditor editor;

    public DataSection(
            WorkspaceEditor editor,
            TrainingControl training,
            DisplayState display,
            BackgroundTasks tasks,
            Selection selection,
            DataActions dataActions) {
        this.editor = editor;

        getStylesheets().add("/org/halfplane/ui/view/data/data.css");
        Node offers = new DataOffers(editor, training, tasks, dataActions, visibleProperty());
        var refusal = Layouts.problem("refusal");
        refusal.textProperty().bind(training.refusalProperty());
        Node targets = new TargetChoice(editor, dataActions);
        Node inputList = new InputList(editor, dataActions);
        Node scalingTitle = new Label(DataRecipe.SCALING.title());
        Node rows = new RowSettings(editor, dataActions);
        getChildren()
                .add(Layouts.section(
                        "Data",
                        title(display),
                        new WildCellLinks(editor, selection, display),
                        targets,
                        inputList,
                        refusal,
                        offers,
                        scalingTitle,
                        scaling(),
                        rows));
    }

    private Node title(DisplayState display) {
        Label name = Layouts.withId("table-name", Layouts.label("", "strong"));
        Label counts = Layouts.withId("row-counts", Layouts.note(""));
        Runnable openTable = () -> display.tab().set(ActionTarget.Tab.TABLE);
        var notes = Buttons.link("show-notes", "", "How the table was read and prepared", openTable);
        editor.watch(now -> now.table().name(), name::setText);
        editor.watch(DataSection::counts, counts::setText);
        editor.watch(now -> now.table().notes().size() + now.problem().notes().size(), count -> {
            notes.setText(Formats.count(count, "note"));
            Visibility.set(notes, count > 0);
        });
        return new VBox(Layouts.row(name, Layouts.spacer(), notes), counts);
    }

    private static String counts(Workspace now) {
        int rows = now.table().rows();
        Split split = now.problem().split();
        int used = split.training().length + split.heldOut().length;
        if (now.problem().table() != now.table() || split.training().length == 0) {
            return Formats.count(rows, "row");
        }
        return (used < rows ? Formats.count(used) + " of " : "") + Formats.count(rows, "row") + " · "
                + (split.heldOut().length == 0 ? "none" : Formats.count(split.heldOut().length)) + " held out"
                + (split.heldOut().length == 0
                        ? ""
                        : ": " + now.problem().rows().description());
    }

    private Node scaling() {
        SegmentedButton switches = Layouts.withId("scaling", new SegmentedButton());
        switches.setMaxWidth(Double.MAX_VALUE);
        for (Scaling scaling : Scaling.values()) {
            Runnable choose = () -> editor.set(DataRecipe.SCALING, scaling);
            var button = Buttons.segment("scaling-" + Formats.word(scaling), scaling.title(), choose);
            button.setMaxWidth(Double.MAX_VALUE);
            switches.getButtons().add(Layouts.growing(button));
            editor.watch(now -> now.recipe().data().scaling() == scaling, button::setSelected);
        }
        return switches;
    }
}
