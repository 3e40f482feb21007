AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Reversi, with computer opponents and online rooms. See docs/deploy.md.

Parameters:
  EngineSecondsPerDay:
    Description: Search time for a UTC day, after which the computer plays quick moves. The default fits Lambda's free tier.
    Type: Number
    Default: 5000
    MinValue: 0
    MaxValue: 1000000000
  EngineSharePercent:
    Description: How much of a day's search time one source address may use.
    Type: Number
    Default: 50
    MinValue: 1
    MaxValue: 100
  EngineConcurrency:
    Description: Most searches at once; 0 sets no limit. A new account refuses any other value.
    Type: Number
    Default: 0
    MinValue: 0

  # Each Rate is in requests a second, shared by all visitors; each Burst is the depth of its bucket.
  SiteRate: {Type: Number, Default: 50, MinValue: 1, Description: Requests a second for the site's files.}
  SiteBurst: {Type: Number, Default: 1000, MinValue: 1, Description: Burst for the site's files.}
  DownloadRate: {Type: Number, Default: 2, MinValue: 1, Description: Requests a second for the browser's engine and weights; each is about a megabyte.}
  DownloadBurst: {Type: Number, Default: 60, MinValue: 1, Description: Burst for those downloads.}
  RoomRate: {Type: Number, Default: 30, MinValue: 1, Description: "Requests a second for rooms, events and saved games."}
  RoomBurst: {Type: Number, Default: 300, MinValue: 1, Description: "Burst for rooms, events and saved games."}
  ImportRate: {Type: Number, Default: 2, MinValue: 1, Description: Requests a second to import games; a large file takes seconds.}
  ImportBurst: {Type: Number, Default: 30, MinValue: 1, Description: Burst for imports.}
  EngineRate: {Type: Number, Default: 10, MinValue: 1, Description: Requests a second for computer moves; as many again for hints and analysis.}
  EngineBurst: {Type: Number, Default: 60, MinValue: 1, Description: Burst for each engine route.}
  ReviewRate: {Type: Number, Default: 5, MinValue: 1, Description: Requests a second for review; each keeps a Lambda busy for a second.}
  ReviewBurst: {Type: Number, Default: 4, MinValue: 1, Description: Burst for review.}
  SocketRate: {Type: Number, Default: 5, MinValue: 1, Description: Messages a second on each WebSocket route.}
  SocketBurst: {Type: Number, Default: 100, MinValue: 1, Description: Burst for each WebSocket route.}
  PushRate: {Type: Number, Default: 200, MinValue: 1, Description: Pushes a second to all sockets.}
  TableMaxReads: {Type: Number, Default: 500, MinValue: 1, Description: Cap on the table's read units a second.}
  TableMaxWrites: {Type: Number, Default: 200, MinValue: 1, Description: Cap on the table's write units a second.}

  EdgeCache:
    Description: Put CloudFront in front. Some new accounts must first be verified by AWS Support.
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  DomainName:
    Description: A custom domain, such as reversi.example.com. Needs CertificateArn, and turns CloudFront on.
    Type: String
    Default: ""
    AllowedPattern: ^(([a-z0-9-]+\.)+[a-z0-9-]+)?$
    ConstraintDescription: must be a lower-case host name, without https://
  CertificateArn:
    Description: The ACM certificate for DomainName.
    Type: String
    Default: ""
    AllowedPattern: ^(arn:aws:acm:us-east-1:\d{12}:certificate/.+)?$
    ConstraintDescription: must be the ARN of an ACM certificate in us-east-1, the only region that CloudFront accepts
  BudgetEmail:
    Description: Where to send a warning when the whole account's monthly bill nears BudgetDollars.
    Type: String
    Default: ""
    AllowedPattern: ^([^@\s]+@[^@\s]+)?$
    ConstraintDescription: must be an e-mail address
  BudgetDollars: {Type: Number, Default: 5, MinValue: 1, Description: The monthly budget in US dollars.}
  Paused:
    Description: The off switch. No function runs, and the table keeps its data.
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]

Rules:
  DomainHasCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: DomainName needs CertificateArn.

Conditions:
  HasDomain: !Not [!Equals [!Ref DomainName, ""]]
  HasEdge: !Or [!Equals [!Ref EdgeCache, "true"], !Condition HasDomain]
  HasBudget: !Not [!Equals [!Ref BudgetEmail, ""]]
  LimitsEngine: !Not [!Equals [!Ref EngineConcurrency, "0"]]
  IsPaused: !Equals [!Ref Paused, "true"]

Globals:
  Function:
    Runtime: provided.al2023
    Handler: bootstrap
    Architectures: [x86_64]
    MemorySize: 256
    Timeout: 10

Resources:
  # A name, or any change to the keys, would make an update replace the table.
  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: pk, AttributeType: S}, {AttributeName: sk, AttributeType: S}]
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      OnDemandThroughput: {MaxReadRequestUnits: !Ref TableMaxReads, MaxWriteRequestUnits: !Ref TableMaxWrites}

  # The stage stays $default: a named one would put its name in every path.
  HttpApi:
    Type: AWS::Serverless::HttpApi
    Properties:
      DefaultRouteSettings: {ThrottlingRateLimit: !Ref SiteRate, ThrottlingBurstLimit: !Ref SiteBurst}
      # These keys are permanent. A stage keeps the settings of a route that is renamed or removed, and every update then fails.
      RouteSettings:
        GET /engine/{file}: {ThrottlingRateLimit: !Ref DownloadRate, ThrottlingBurstLimit: !Ref DownloadBurst}
        ANY /api/{proxy+}: {ThrottlingRateLimit: !Ref RoomRate, ThrottlingBurstLimit: !Ref RoomBurst}
        POST /api/v1/import: {ThrottlingRateLimit: !Ref ImportRate, ThrottlingBurstLimit: !Ref ImportBurst}
        # Moves have a bucket of their own, so that hints cannot hold up games.
        POST /api/v1/engine/move: {ThrottlingRateLimit: !Ref EngineRate, ThrottlingBurstLimit: !Ref EngineBurst}
        POST /api/v1/engine/review: {ThrottlingRateLimit: !Ref ReviewRate, ThrottlingBurstLimit: !Ref ReviewBurst}
        GET /api/v1/engine/levels: {ThrottlingRateLimit: !Ref EngineRate, ThrottlingBurstLimit: !Ref EngineBurst}
        ANY /api/v1/engine/{action}: {ThrottlingRateLimit: !Ref EngineRate, ThrottlingBurstLimit: !Ref EngineBurst}

  # Each function has a role of its own because SAM's default one may write to, and create, any log group.
  WebFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: go1.x}
    Properties:
      CodeUri: functions/web
      Role: !GetAtt WebRole.Arn
      LoggingConfig: {LogFormat: JSON, LogGroup: !Ref WebLogs}
      ReservedConcurrentExecutions: !If [IsPaused, 0, !Ref AWS::NoValue]
      Environment:
        Variables:
          SOCKET_URL: !Sub wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/ws
      Events:
        # With no path, this is the $default route.
        Site: {Type: HttpApi, Properties: {ApiId: !Ref HttpApi}}
        Download: {Type: HttpApi, Properties: {ApiId: !Ref HttpApi, Method: GET, Path: "/engine/{file}"}}
  WebRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}]
      Policies:
        - PolicyName: web
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: ["logs:CreateLogStream", "logs:PutLogEvents"], Resource: !GetAtt WebLogs.Arn}
  WebLogs:
    Type: AWS::Logs::LogGroup
    Properties: {LogGroupName: !Sub "/aws/lambda/${AWS::StackName}-web", RetentionInDays: 14}

  ApiFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: go1.x}
    Properties:
      CodeUri: functions/api
      MemorySize: 512 # with half of this, and so half the CPU, the largest import nears both the memory and the timeout
      Role: !GetAtt ApiRole.Arn
      LoggingConfig: {LogFormat: JSON, LogGroup: !Ref ApiLogs}
      ReservedConcurrentExecutions: !If [IsPaused, 0, !Ref AWS::NoValue]
      Environment:
        Variables:
          TABLE_NAME: !Ref Table
          SOCKET_URL: !Sub wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/ws
          CONNECTIONS_URL: !Sub https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/ws
      Events:
        Rest: {Type: HttpApi, Properties: {ApiId: !Ref HttpApi, Method: ANY, Path: "/api/{proxy+}"}}
        Import: {Type: HttpApi, Properties: {ApiId: !Ref HttpApi, Method: POST, Path: /api/v1/import}}
  ApiRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}]
      Policies:
        - PolicyName: api
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: ["logs:CreateLogStream", "logs:PutLogEvents"], Resource: !GetAtt ApiLogs.Arn}
              - Effect: Allow
                Action: ["dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:DeleteItem", "dynamodb:Query"]
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: ["execute-api:ManageConnections"]
                Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/ws/*
  ApiLogs:
    Type: AWS::Logs::LogGroup
    Properties: {LogGroupName: !Sub "/aws/lambda/${AWS::StackName}-api", RetentionInDays: 14}

  ThinkFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: go1.x}
    Properties:
      CodeUri: functions/think
      MemorySize: 1769 # one whole vCPU
      Role: !GetAtt ThinkRole.Arn
      LoggingConfig: {LogFormat: JSON, LogGroup: !Ref ThinkLogs}
      ReservedConcurrentExecutions: !If [IsPaused, 0, !If [LimitsEngine, !Ref EngineConcurrency, !Ref AWS::NoValue]]
      Environment:
        Variables:
          TABLE_NAME: !Ref Table
          ENGINE_SECONDS_PER_DAY: !Ref EngineSecondsPerDay
          ENGINE_SHARE_PERCENT: !Ref EngineSharePercent
          # Visitors cannot see the stack's id, so it tells our CloudFront from a forged X-Forwarded-For.
          EDGE_TOKEN: !Select [2, !Split ["/", !Ref AWS::StackId]]
      Events:
        Move: {Type: HttpApi, Properties: {ApiId: !Ref HttpApi, Method: POST, Path: /api/v1/engine/move}}
        Review: {Type: HttpApi, Properties: {ApiId: !Ref HttpApi, Method: POST, Path: /api/v1/engine/review}}
        Levels: {Type: HttpApi, Properties: {ApiId: !Ref HttpApi, Method: GET, Path: /api/v1/engine/levels}}
        # Not greedy: a full match outranks /api/{proxy+}, while AWS documents no order among greedy routes.
        Rest: {Type: HttpApi, Properties: {ApiId: !Ref HttpApi, Method: ANY, Path: "/api/v1/engine/{action}"}}
  ThinkRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}]
      Policies:
        - PolicyName: think
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: ["logs:CreateLogStream", "logs:PutLogEvents"], Resource: !GetAtt ThinkLogs.Arn}
              - Effect: Allow
                Action: ["dynamodb:UpdateItem"]
                Resource: !GetAtt Table.Arn
                Condition: {"ForAllValues:StringLike": {"dynamodb:LeadingKeys": ["allowance#*"]}}
  ThinkLogs:
    Type: AWS::Logs::LogGroup
    Properties: {LogGroupName: !Sub "/aws/lambda/${AWS::StackName}-think", RetentionInDays: 14}

  SocketFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: go1.x}
    Properties:
      CodeUri: functions/socket
      Role: !GetAtt SocketRole.Arn
      LoggingConfig: {LogFormat: JSON, LogGroup: !Ref SocketLogs}
      ReservedConcurrentExecutions: !If [IsPaused, 0, !Ref AWS::NoValue]
      Environment:
        Variables:
          TABLE_NAME: !Ref Table
          # The stage is spelled out: a reference to it would close a cycle through the routes.
          CONNECTIONS_URL: !Sub https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/ws
  SocketRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}]
      Policies:
        - PolicyName: socket
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: ["logs:CreateLogStream", "logs:PutLogEvents"], Resource: !GetAtt SocketLogs.Arn}
              - Effect: Allow
                Action: ["dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:DeleteItem"]
                Resource: !GetAtt Table.Arn
              # To list the sockets that follow an event.
              - Effect: Allow
                Action: ["dynamodb:Query"]
                Resource: !GetAtt Table.Arn
                Condition: {"ForAllValues:StringLike": {"dynamodb:LeadingKeys": ["event#*"]}}
              - Effect: Allow
                Action: ["execute-api:ManageConnections"]
                Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/ws/*
  SocketLogs:
    Type: AWS::Logs::LogGroup
    Properties: {LogGroupName: !Sub "/aws/lambda/${AWS::StackName}-socket", RetentionInDays: 14}

  SocketApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-socket
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action
  SocketIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref SocketApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${SocketFunction.Arn}/invocations
  SocketPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref SocketFunction
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/*
  ConnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: {ApiId: !Ref SocketApi, RouteKey: $connect, Target: !Sub "integrations/${SocketIntegration}"}
  DisconnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: {ApiId: !Ref SocketApi, RouteKey: $disconnect, Target: !Sub "integrations/${SocketIntegration}"}
  DefaultRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: {ApiId: !Ref SocketApi, RouteKey: $default, Target: !Sub "integrations/${SocketIntegration}"}
  SubscribeRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: {ApiId: !Ref SocketApi, RouteKey: subscribe, Target: !Sub "integrations/${SocketIntegration}"}
  PingRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: {ApiId: !Ref SocketApi, RouteKey: ping, Target: !Sub "integrations/${SocketIntegration}"}
  # No stage logging: it fails in an account that has no API Gateway logs role.
  SocketStage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: [ConnectRoute, DisconnectRoute, DefaultRoute, SubscribeRoute, PingRoute]
    Properties:
      ApiId: !Ref SocketApi
      StageName: ws
      AutoDeploy: true
      # Every route has its own limit below. That leaves the default to pushes, if AWS applies it to them.
      DefaultRouteSettings: {ThrottlingRateLimit: !Ref PushRate, ThrottlingBurstLimit: 1000}
      RouteSettings:
        $connect: {ThrottlingRateLimit: !Ref SocketRate, ThrottlingBurstLimit: !Ref SocketBurst}
        $disconnect: {ThrottlingRateLimit: !Ref SocketRate, ThrottlingBurstLimit: !Ref SocketBurst}
        $default: {ThrottlingRateLimit: !Ref SocketRate, ThrottlingBurstLimit: !Ref SocketBurst}
        subscribe: {ThrottlingRateLimit: !Ref SocketRate, ThrottlingBurstLimit: !Ref SocketBurst}
        ping: {ThrottlingRateLimit: !Ref SocketRate, ThrottlingBurstLimit: !Ref SocketBurst}

  # Sockets do not pass through here: the page connects straight to SOCKET_URL.
  Distribution:
    Type: AWS::CloudFront::Distribution
    Condition: HasEdge
    Properties:
      DistributionConfig:
        Enabled: true
        Comment: !Ref AWS::StackName
        HttpVersion: http2and3
        IPV6Enabled: true
        Aliases: !If [HasDomain, [!Ref DomainName], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - HasDomain
          - {AcmCertificateArn: !Ref CertificateArn, SslSupportMethod: sni-only, MinimumProtocolVersion: TLSv1.2_2021}
          - {CloudFrontDefaultCertificate: true}
        Origins:
          - Id: gateway
            DomainName: !Sub ${HttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2]}
            OriginCustomHeaders:
              - {HeaderName: X-Reversi-Edge, HeaderValue: !Select [2, !Split ["/", !Ref AWS::StackId]]}
        # The site, and the downloads under /engine/.
        DefaultCacheBehavior:
          TargetOriginId: gateway
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6 # CachingOptimized
        CacheBehaviors:
          - PathPattern: /api/*
            TargetOriginId: gateway
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
        # These replace no error. They stop CloudFront from repeating one for ten seconds.
        CustomErrorResponses:
          - {ErrorCode: 404, ErrorCachingMinTTL: 0}
          - {ErrorCode: 500, ErrorCachingMinTTL: 0}
          - {ErrorCode: 502, ErrorCachingMinTTL: 0}
          - {ErrorCode: 503, ErrorCachingMinTTL: 0}
          - {ErrorCode: 504, ErrorCachingMinTTL: 0}

  # It has no name: a new address replaces the budget, and the replacement would collide with a fixed one.
  Budget:
    Type: AWS::Budgets::Budget
    Condition: HasBudget
    Properties:
      Budget: {BudgetType: COST, TimeUnit: MONTHLY, BudgetLimit: {Amount: !Ref BudgetDollars, Unit: USD}}
      NotificationsWithSubscribers:
        - Notification: {NotificationType: ACTUAL, ComparisonOperator: GREATER_THAN, Threshold: 80}
          Subscribers: [{SubscriptionType: EMAIL, Address: !Ref BudgetEmail}]
        - Notification: {NotificationType: FORECASTED, ComparisonOperator: GREATER_THAN, Threshold: 100}
          Subscribers: [{SubscriptionType: EMAIL, Address: !Ref BudgetEmail}]

Outputs:
  SiteUrl:
    Description: Open this to play.
    Value: !If
      - HasDomain
      - !Sub https://${DomainName}/
      - !If [HasEdge, !Sub "https://${Distribution.DomainName}/", !Sub "https://${HttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/"]
  DnsTarget:
    Condition: HasDomain
    Description: Point DomainName here, with a CNAME or alias record.
    Value: !GetAtt Distribution.DomainName
