package org.halfplane.lesson;

import java.util.List;
import java.util.function.UnaryOperator;
import org.halfplane.data.Progress;
import org.halfplane.train.Trace;
import org.halfplane.workflow.Pace;
import org.halfplane.workflow.Run;
import org.halfplane.workflow.Workspace;

/** One of the user's verbs, as a lesson performs it. */
@FunctionalInterface
public interface Action {
    void perform(Stage stage);

    /** The workspace after these actions, with no window. A changed setting puts it back at the starting weights. */
    static Workspace applyAll(List<Action> actions, Workspace from, Progress progress) {
        class Backstage implements Stage {
            Workspace now = from;

            @Override
            public void edit(UnaryOperator<Workspace> change) {
                Workspace changed = change.apply(now);
                now = changed.isStale() ? atStart(changed) : changed;
            }

            @Override
            public void train() {
                now = now.adopt(Run.train(now, new Pace(), progress, snapshot -> {}));
            }
        }
        Backstage stage = new Backstage();
        stage.now = from.isUntrained() ? atStart(from) : from;
        actions.forEach(action -> action.perform(stage));
        return stage.now;
    }

    /** Unlike an untrained workspace, which the window trains at once, this one waits for Train. */
    private static Workspace atStart(Workspace now) {
        Workspace start = Workspace.untrained(now.source(), now.recipe());
        return new Workspace(
                start.source(),
                start.recipe(),
                start.problem(),
                start.model(),
                Trace.NONE,
                now.view().suits(start.model()) ? now.view() : start.view(),
                false);
    }
}
