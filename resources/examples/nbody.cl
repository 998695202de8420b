// Gravity between every pair of bodies. Each step reads one buffer and writes the other.
//
// The project puts equal bodies at rest on a ring. By symmetry each one falls straight towards
// the centre, which is what `headings` is checked for.
typedef struct {
    float3 position;
    float3 velocity;
    float mass;
} Body;

typedef struct {
    float dt;
    float softening;
} Settings;

kernel void make_ring(global Body* bodies)
{
    const float angle = 2.0f * M_PI_F * get_global_id(0) / get_global_size(0);
    const Body body = {(float3)(cos(angle), sin(angle), 0.0f), (float3)(0.0f), 1.0f / get_global_size(0)};
    bodies[get_global_id(0)] = body;
}

kernel void advance(global const Body* now, global Body* next, Settings settings)
{
    Body me = now[get_global_id(0)];
    float3 pull = 0.0f;
    for (size_t other = 0; other < get_global_size(0); ++other) {
        const float3 way = now[other].position - me.position;
        const float squared = dot(way, way) + settings.softening;
        pull += way * (now[other].mass / (squared * sqrt(squared)));
    }
    me.velocity += settings.dt * pull;
    me.position += settings.dt * me.velocity;
    next[get_global_id(0)] = me;
}

// Straight towards the centre, a body's velocity is its position turned round.
kernel void heading(global const Body* bodies, global float2* headings)
{
    const float2 velocity = bodies[get_global_id(0)].velocity.xy;
    headings[get_global_id(0)] = -velocity / length(velocity);
}
