package org.halfplane.workflow;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The workspaces that undo and redo lead to. The oldest are forgotten once they would hold too much memory. */
public final class UndoHistory {
    private static final int MOST_EDITS = 500;

    private record Entry(String edit, Workspace workspace) {}

    private final Deque<Entry> past = new ArrayDeque<>();
    private final Deque<Entry> future = new ArrayDeque<>();
    private final long mostBytes;

    public UndoHistory(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    public void remember(String edit, Workspace before) {
        future.clear();
        past.push(new Entry(edit, before));
        Set<Object> counted = Collections.newSetFromMap(new IdentityHashMap<>());
        long bytes = 0;
        int kept = 0;
        for (Entry entry : past) {
            bytes += bytes(entry.workspace(), counted);
            kept += kept == 0 || (bytes <= mostBytes && kept < MOST_EDITS) ? 1 : 0;
        }
        while (past.size() > kept) {
            past.removeLast();
        }
    }

    public Optional<Workspace> undo(Workspace now) {
        return move(past, future, now);
    }

    public Optional<Workspace> redo(Workspace now) {
        return move(future, past, now);
    }

    /** Every workspace that undo or redo could bring back. */
    public Stream<Workspace> workspaces() {
        return Stream.concat(past.stream(), future.stream()).map(Entry::workspace);
    }

    /** The name of the edit that undo would take back; empty if there is none. */
    public String undoName() {
        return past.isEmpty() ? "" : past.getFirst().edit();
    }

    public String redoName() {
        return future.isEmpty() ? "" : future.getFirst().edit();
    }

    private static Optional<Workspace> move(Deque<Entry> from, Deque<Entry> to, Workspace now) {
        if (from.isEmpty()) {
            return Optional.empty();
        }
        Entry entry = from.pop();
        to.push(new Entry(entry.edit(), now));
        return Optional.of(entry.workspace());
    }

    /** An estimate of the memory held by the parts that no newer workspace shares. */
    private static long bytes(Workspace workspace, Set<Object> counted) {
        long rows = workspace.table().rows();
        long weights = workspace.model().network().shape().size();
        long columns = workspace.table().columns().size();
        long steps = workspace.trace().steps().size();
        long table = counted.add(workspace.table()) ? 8 * rows * columns : 0;
        long split = counted.add(workspace.problem().split()) ? 16 * rows : 0;
        long trace = counted.add(workspace.trace()) ? (8 * weights + 200) * steps : 0;
        return 8 * weights + table + split + trace;
    }
}
