# frozen_string_literal: true

# Connects a solver to the arena: ruby runner.rb ws://localhost:8080 explorer.rb
# The file names the class: my_solver.rb defines MySolver.
require 'json'
require 'openssl'
require 'socket'
require 'uri'
require 'websocket/driver'

# Answers the arena's requests, with one instance of the solver for each run.
class Runner
  GOING_AWAY = 1001

  attr_reader :url # the driver asks for this, and calls `write`

  def initialize(url, name, solver)
    @url = url
    @name = "ruby:#{name}"
    @solver = solver
    @runs = {}
    @driver = WebSocket::Driver.client(self)
    @driver.on(:open) { register }
    @driver.on(:message) { |event| reply_to(JSON.parse(event.data, symbolize_names: true)) }
    @driver.on(:error) { |event| abort "The connection failed: #{event.message}" }
    @driver.on(:close) { |event| leave(event) }
  end

  def run
    @socket = connect(URI(url))
    @driver.start
    loop { @driver.parse(@socket.readpartial(4096)) }
  rescue EOFError, SystemCallError, SocketError, OpenSSL::SSL::SSLError => e
    abort "The connection failed: #{e.message}"
  end

  def write(bytes)
    @socket.write(bytes)
  end

  private

  def connect(address)
    secure = address.scheme == 'wss'
    socket = TCPSocket.new(address.hostname, address.port || (secure ? 443 : 80))
    socket.setsockopt(:TCP, :NODELAY, true)
    return socket unless secure

    tls = OpenSSL::SSL::SSLSocket.new(socket, OpenSSL::SSL::SSLContext.new.tap(&:set_params))
    tls.hostname = address.hostname
    tls.connect
  end

  def register
    @driver.text(JSON.generate(action: 'solver.register', name: @name))
    puts "Connected as #{@name}."
  end

  def leave(event)
    warn "Disconnected (#{event.code}). #{event.reason}"
    exit event.code == GOING_AWAY
  end

  def reply_to(request)
    @driver.text(JSON.generate(id: request[:id], **answer(request)))
  end

  def answer(request)
    case request[:action]
    when 'create' then create(request[:id])
    when 'destroy' then destroy(request[:id])
    else { action: 'next', location: @runs.fetch(request[:id]).next(request[:room]) }
    end
  rescue StandardError => e
    report(e)
  end

  def create(id)
    @runs[id] = @solver.new
    { action: 'created' }
  end

  def destroy(id)
    @runs.delete(id)
    { action: 'destroyed' }
  end

  def report(error)
    warn error.full_message
    { action: 'error', message: error.message.scrub[0, 500] }
  end
end

$stdout.sync = true
url, file = ARGV
abort 'usage: ruby runner.rb ws://HOST:PORT SOLVER.rb' unless file
require File.expand_path(file)
name = File.basename(file, '.rb')
Runner.new(url, name, Object.const_get(name.split('_').map(&:capitalize).join)).run
