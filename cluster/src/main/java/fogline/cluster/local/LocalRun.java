package fogline.cluster.local;

import fogline.cluster.draft.Workshop;
import fogline.cluster.message.FlowState;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.NodeStatus;
import fogline.cluster.message.Notice;
import fogline.cluster.message.PoolChange;
import fogline.cluster.message.PoolStatus;
import fogline.cluster.message.Refused;
import fogline.cluster.message.StepStatus;
import fogline.cluster.parcel.Base;
import fogline.cluster.parcel.Parcel;
import fogline.cluster.parcel.ParcelLayout;
import fogline.cluster.view.Notices;
import fogline.engine.checkpoint.DurableRun;
import fogline.engine.endpoint.Masker;
import fogline.engine.flow.Flow;
import fogline.engine.runtime.StepCondition;
import fogline.engine.runtime.StepFigures;
import fogline.engine.worker.PoolReport;
import fogline.engine.worker.Pools;
import fogline.engine.worker.Staffing;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A flow that runs in this process, in the words of a site with one node. */
public record LocalRun(Parcel parcel, Flow flow, DurableRun durable, Notices notices, Masker masker, Instant since)
        implements Workshop {
    public static final String NODE = "this process";

    /** Itself, if that is the flow's name. */
    public LocalRun named(String name) {
        if (!name.equals(flow.name())) {
            throw Refused.unknown("flow", name, List.of(flow.name()));
        }
        return this;
    }

    public FlowStatus status() {

        List<StepFigures> figures = durable.run().figures().stream()
                .map(step -> step.masked(masker::message))
                .toList();
        List<Notice> said = notices.all().getOrDefault(flow.name(), List.of());
        return new FlowStatus(
                flow.name(),
                FlowState.RUNNING,
                1,
                since.toString(),
                Instant.now().toString(),
                Optional.of(NODE),
                Optional.empty(),
                schemes().toString(),
                durable.run().counts(),
                StepStatus.summing(figures),
                StepCondition.bottleneck(figures),
                said);
    }

    public NodeStatus node(String url) {
        return new NodeStatus(NODE, url, true, Optional.of(NodeStatus.Load.here()), List.of(flow.name()));
    }

    public List<PoolStatus> pools() {
        return Pools.shared().reports().stream()
                .map(pool -> PoolStatus.of(pool, NODE))
                .toList();
    }

    public PoolChange restaff(String step, PoolChange change) {
        List<PoolReport> pools = Pools.shared().reports();
        PoolReport pool = pools.stream()
                .filter(one -> one.name().step().equals(step))
                .findFirst()
                .orElseThrow(() -> Refused.unknown(
                        "pool for a step",
                        step,
                        pools.stream().map(one -> one.name().step()).toList()));
        Staffing after = change.appliedTo(pool.staffing());
        Pools.shared().restaff(pool.name(), after);
        return PoolChange.of(after);
    }

    @Override
    public Parcel parcel(String name) {
        return name.isEmpty() ? parcel : named(name).parcel;
    }

    @Override
    public ParcelLayout layout(String name, Parcel draft) {
        return new ParcelLayout(draft, Base.inPlace(parcel), schemes());
    }

    /** Beside the flow's file, where the flow can name them. */
    @Override
    public Path schemes() {
        return parcel.file().path().resolveSibling("");
    }

    @Override
    public Masker masker(Parcel... flows) {
        return notices.masker(flows);
    }
}
