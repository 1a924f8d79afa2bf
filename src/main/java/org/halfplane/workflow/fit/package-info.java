/** A fit that the user watches, pauses and replays. */
@org.jspecify.annotations.NullMarked
package org.halfplane.workflow.fit;
