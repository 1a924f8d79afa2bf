package org.halfplane.ui.state.lesson;

import java.util.function.UnaryOperator;
import javafx.scene.control.Tab;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.lesson.LessonStep;
import org.halfplane.lesson.WindowSnapshot;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.Workspace;

/** The window as a lesson sees it. Setting a step up ignores edits, since those were made in the background. */
public class WindowActionTarget implements ActionTarget {
    private final WorkspaceEditor editor;
    private final Selection selection;
    private final TrainingControl training;
    private final DisplayState display;

    public WindowActionTarget(
            WorkspaceEditor editor, Selection selection, TrainingControl training, DisplayState display) {
        this.editor = editor;
        this.selection = selection;
        this.training = training;
        this.display = display;
    }

    void setUp(LessonStep step, boolean ofNewLesson) {
        training.retrainOnChangeProperty().set(true);
        hover(Selection.NONE);
        open(Tab.REGIONS);
        if (ofNewLesson) {
            pace(Double.POSITIVE_INFINITY);
        }
        step.setup().forEach(action -> action.perform(this));
    }

    /** Does the step's task by calling the methods that the controls call. */
    void show(LessonStep step) {
        ActionTarget live = new WindowActionTarget(editor, selection, training, display) {
            @Override
            public void edit(UnaryOperator<Workspace> change) {
                editor.edit("Show me", change);
            }

            @Override
            public void train() {
                training.train();
            }

            @Override
            public void step() {
                training.step();
            }
        };
        step.show().forEach(action -> action.perform(live));
    }

    /** Returns an action that puts back the settings that a lesson changes, as they are now. */
    Runnable rememberSettings() {
        boolean retrains = training.retrainOnChangeProperty().get();
        double speed = training.speedProperty(TrainingMethod.BACKPROP).get();
        return () -> {
            training.retrainOnChangeProperty().set(retrains);
            pace(speed);
        };
    }

    Tab tab() {
        return display.tab().get();
    }

    /** Runs the action whenever {@link #snapshot} would give something else. */
    void onChange(Runnable action) {
        var hovered = selection.hoveredNode();
        Changes.onAny(action, editor.workspaceProperty(), display.tab(), hovered, training.stateProperty());
    }

    WindowSnapshot snapshot() {
        boolean isTraining = training.stateProperty().get() != TrainingControl.State.IDLE;
        return new WindowSnapshot(
                editor.workspace(), tab(), selection.hoveredNode().get(), isTraining);
    }

    @Override
    public void open(Tab tab) {
        display.tab().set(tab);
    }

    @Override
    public void hover(int node) {
        selection.hoveredNode().set(node < editor.network().hidden() ? node : Selection.NONE);
    }

    @Override
    public void pace(double speed) {
        training.speedProperty(TrainingMethod.BACKPROP).set(speed);
    }
}
