-- For wrk: sends the lines of a file in turn, each "PATH KEY BODY", and prints rate, p99 in ms and failures.
local requests, sent = {}, 0

function init(arguments)
  for line in io.lines(arguments[1]) do
    local path, key, body = line:match("(%S+) (%S+) (.*)")
    local headers = { ["Content-Type"] = "application/json", Authorization = key ~= "-" and "Bearer " .. key or nil }
    requests[#requests + 1] = wrk.format(body == "" and "GET" or "POST", path, headers, body)
  end
end

function request()
  sent = sent % #requests + 1
  return requests[sent]
end

function done(summary, latency)
  local errors = summary.errors
  print(summary.requests / summary.duration * 1e6, latency:percentile(99) / 1000, errors.status + errors.timeout + errors.read)
end
