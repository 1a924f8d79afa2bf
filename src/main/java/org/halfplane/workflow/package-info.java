/** The user's verbs, on one immutable workspace. */
@org.jspecify.annotations.NullMarked
package org.halfplane.workflow;
