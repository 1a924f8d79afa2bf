package org.halfplane.ui.state.lesson;

import java.util.function.UnaryOperator;
import javafx.scene.control.Tab;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.lesson.LessonStep;
import org.halfplane.lesson.WindowSnapshot;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.Workspace;

/** The window as a lesson sees it and sets it up. It leaves the workspace alone, which is set up in the background. */
class WindowActionTarget implements ActionTarget {
    private final Workbench bench;

    WindowActionTarget(Workbench bench) {
        this.bench = bench;
    }

    void setUp(LessonStep step, boolean ofNewLesson) {
        bench.training().onChangeProperty().set(true);
        hover(Workbench.NONE);
        open(Tab.REGIONS);
        if (ofNewLesson) {
            pace(Double.POSITIVE_INFINITY);
        }
        step.setup().forEach(action -> action.perform(this));
    }

    /** Does the task, through the verbs that the controls call. */
    void show(LessonStep step) {
        ActionTarget live = new WindowActionTarget(bench) {
            @Override
            public void edit(UnaryOperator<Workspace> change) {
                bench.edit("Show me", change);
            }

            @Override
            public void train() {
                bench.training().train();
            }

            @Override
            public void step() {
                bench.training().step();
            }
        };
        step.show().forEach(action -> action.perform(live));
    }

    WindowSnapshot moment() {
        return new WindowSnapshot(
                bench.workspace(),
                Tab.valueOf(bench.display().tabProperty().get().name()),
                bench.hoveredNode().get(),
                bench.training().stateProperty().get() != TrainingControl.State.IDLE);
    }

    @Override
    public void open(Tab tab) {
        bench.display().tabProperty().set(DisplayState.Tab.valueOf(tab.name()));
    }

    @Override
    public void hover(int node) {
        bench.hoveredNode().set(node < bench.workspace().model().network().hidden() ? node : Workbench.NONE);
    }

    @Override
    public void pace(double speed) {
        bench.training().speedProperty(TrainingMethod.BACKPROP).set(speed);
    }
}
